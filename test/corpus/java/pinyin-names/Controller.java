public class Controller {
    public static void main(String[] args) {
        CandyGame yx = new CandyGame();
        int[] cs = new int[4];//save user's answers
        System.out.println("Student number.");
        cs[0] = yx.duZhengShu(15, 30);
        System.out.println("Min candy number.");
        cs[1] = yx.duOuShu(4, 10);
        System.out.println("Max candy number.");
        cs[2] = yx.duOuShu(cs[1] + 2, cs[1] + 50);
        yx.faTang(cs[0], cs[1], cs[2]);
        yx.daYin();
        System.out.println("Game will begin. Need print every step? 1:yes 0:no");
        cs[3] = yx.duZhengShu(0, 1);
        for (; ; ) {
            if (yx.jieShu()) {
                break;
            }
            yx.chuanTang();
            if (cs[3] == 1) {
                yx.daYin();
            }
        }
        System.out.println("Final result:");
        yx.daYin();
    }
}
