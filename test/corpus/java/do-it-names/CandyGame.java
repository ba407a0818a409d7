import java.util.Scanner;

public class CandyGame {
public int[] stuff;
public int thing;
Scanner scan = new Scanner(System.in);

    public int getIt(int one, int two) {
        int ok = 0;
        while (ok == 0) {
            System.out.println("needs to be " + one + " thru " + two);
            if (scan.hasNextInt() == true) {
                thing = scan.nextInt();
                if (thing >= one) {
                    if (thing <= two) {
                        ok = 1;
                    }
                }
            }
            else { scan.next(); }
        }
        return thing;
    }
    public int getIt2(int one, int two) {
        thing = 1;
        while (thing % 2 == 1) {
            System.out.print("needs to be even and ");
            getIt(one, two);
        }
        return thing;
    }
    public void makeIt(int one, int two) {
        for (int i = 0; i <= stuff.length - 1; i = i + 1) {
            double d = Math.random() * (two - one + 2);
            thing = (int) d / 2;
            stuff[i] = thing * 2 + one;
        }
    }
    public void sayIt() {
        for (int i = 0; i <= stuff.length - 1; i = i + 1) {
            String w = stuff[i] + "";
            while (w.length() < 4) { w = " " + w; }
            System.out.print(w);
        }
        System.out.println();
    }
    public void doIt() {
        int[] stuff2 = new int[stuff.length + 1];
        for (int i = 0; i <= stuff.length - 1; i = i + 1) {
            stuff[i] = stuff[i] / 2;
            stuff2[i + 1] = stuff[i];
        }
        stuff2[0] = stuff2[stuff.length];
        for (int i = 0; i <= stuff.length - 1; i = i + 1) {
            stuff[i] = stuff[i] + stuff2[i];
            fixIt(i);
        }
    }
    public void fixIt(int i) {
        if (stuff[i] % 2 == 1) { stuff[i] = stuff[i] + 1; }
    }
    public boolean checkIt() {
        int bad = 0;
        for (int i = 0; i <= stuff.length - 1; i = i + 1) {
            if (stuff[0] != stuff[i]) { bad = bad + 1; }
        }
        if (bad > 0) { return false; }
        else { return true; }
    }
    public void test() {
        System.out.println("got here " + thing);
    }
}
