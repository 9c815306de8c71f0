package shop;

import java.util.ArrayList;
import java.util.List;

public class Cart {
    public final List<int[]> lines = new ArrayList<>();

    public void add(int price, int quantity) {
        lines.add(new int[] {price, quantity});
    }

    public int subtotal() {
        return lines.stream().mapToInt(line -> line[0] * line[1]).sum();
    }

    public static int shippingFee(int total) {
        if (total >= 50) {
            return 0;
        }
        return 5;
    }
}
