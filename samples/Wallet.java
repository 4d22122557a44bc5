// expect: unsafe
// output: pay(

/**
 * A class with a bug that takes several calls to show: pay changes the balance before it refuses, and a client may
 * catch the refusal and go on. jhorn prints that client: jhorn verify Wallet.java
 */
public class Wallet {
    private int coins;

    public void earn() {
        if (coins < 100) coins++;
    }

    public void pay(int price) {
        if (price < 0) throw new IllegalArgumentException("a negative price");
        coins -= price;
        if (coins < 0) throw new IllegalStateException("not enough coins");
    }

    public int balance() {
        assert coins >= 0;
        return coins;
    }
}
