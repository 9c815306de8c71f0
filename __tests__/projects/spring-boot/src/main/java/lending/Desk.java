package lending;

import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.web.server.ResponseStatusException;

@Service
public class Desk {
    private final Loans loans;
    private final int dailyFee;

    Desk(Loans loans) {
        this.loans = loans;
        dailyFee = 2;
    }

    Loan lend(String title, int days) {
        if (loans.existsByTitleAndReturnedFalse(title)) throw new ResponseStatusException(HttpStatus.CONFLICT);
        Loan loan = new Loan();
        loan.title = title;
        loan.days = days;
        return loans.save(loan);
    }

    Loan takeBack(long id, int daysKept) {
        Loan loan = loans.findById(id).orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
        loan.returned = true;
        if (daysKept > loan.days) loan.fee = (daysKept - loan.days) * dailyFee;
        return loans.save(loan);
    }
}
