import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

public class CandyGame {
    int[] xs;//xue sheng
    Scanner sr = new Scanner(System.in);

    public int duZhengShu(int xiao, int da) {
        System.out.println("Please input integer (" + xiao + "~" + da + "):");
        int shu;
        while (true) {
            String str = sr.next();
            shu = str.matches("^[0-9]{1,3}$") ? Integer.parseInt(str) : -1;
            if (shu >= xiao && shu <= da) {
                break;
            }
            System.out.println("Input wrong! Please input again (" + xiao + "~" + da + "):");
        }
        return shu;
    }

    public int duOuShu(int xiao, int da) {
        System.out.println("Please input even integer (" + xiao + "~" + da + "):");
        int shu;
        while (true) {
            String str = sr.next();
            shu = str.matches("^[0-9]{1,3}$") ? Integer.parseInt(str) : -1;
            if (shu % 2 == 0 && shu >= xiao && shu <= da) {
                break;
            }
            System.out.println("Input wrong! Please input even again (" + xiao + "~" + da + "):");
        }
        return shu;
    }

    public void faTang(int ren, int xiao, int da) {
        xs = new int[ren];
        Random sj = new Random();
        for (int i = 0; i < ren; i++) {
            int t = sj.nextInt(da - xiao + 1) + xiao;
            xs[i] = t % 2 == 1 ? t - 1 : t;
        }
    }

    public void daYin() {
        char[] hang = new char[xs.length * 4];
        java.util.Arrays.fill(hang, ' ');
        for (int i = 0; i < xs.length; i++) {
            for (int t = xs[i], p = i * 4 + 3; t > 0; t /= 10) {
                hang[p--] = (char) ('0' + t % 10);
            }
        }
        System.out.println(hang);
    }

    public void chuanTang() {
        int n = xs.length;
        int[] ban = new int[n * 2];//write twice so it is a circle
        for (int i = 0; i < n * 2; i++) {
            ban[i] = xs[i % n] / 2;
        }
        for (int i = n; i < n * 2; i++) {
            int he = ban[i] + ban[i - 1];
            xs[i - n] = he + he % 2;
        }
    }

    public boolean jieShu() {
        Map<Integer, Integer> ciShu = new HashMap<>();
        for (int t : xs) {
            ciShu.put(t, ciShu.getOrDefault(t, 0) + 1);
        }
        return ciShu.get(xs[0]) == xs.length;
    }
}
