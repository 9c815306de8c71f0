package lending;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/loans")
public class LoanController {
    record Request(@NotBlank String title, @Max(28) int days) {}

    private final Desk desk;

    LoanController(Desk desk) {
        this.desk = desk;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Loan lend(@Valid @RequestBody Request request) {
        return desk.lend(request.title(), request.days());
    }

    @PostMapping("/{id}/return")
    Loan takeBack(@PathVariable long id, @RequestParam int daysKept) {
        return desk.takeBack(id, daysKept);
    }
}
