package lending;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

@Entity
public class Loan {
    @Id
    @GeneratedValue
    public Long id;

    public String title;
    public int days;
    public int fee;
    public boolean returned;
}
