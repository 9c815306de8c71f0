package lending;

import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.server.ResponseStatusException;

@Service
@Transactional
public class Desk {
    private final Loans loans;
    private final int dailyFee;

    Desk(Loans loans) {
        this.loans = loans;
        dailyFee = 2;
    }

    public Loan lend(String title, int days) {
        if (loans.existsByTitleAndReturnedFalse(title)) throw new ResponseStatusException(HttpStatus.CONFLICT);
        Loan loan = new Loan();
        loan.title = title;
        loan.days = days;
        return loans.save(loan);
    }

    public Loan takeBack(long id, int daysKept) {
        Loan loan = loans.findById(id).orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
        loan.returned = true;
        if (daysKept > loan.days) loan.fee = (daysKept - loan.days) * dailyFee;
        return loans.save(loan);
    }
}
