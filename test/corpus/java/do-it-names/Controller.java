public class Controller {
    public static void main(String[] args) {
        CandyGame obj = new CandyGame();
        System.out.println("amount of students");
        obj.stuff = new int[obj.getIt(15, 30)];
        System.out.println("small candy amount");
        int first = obj.getIt2(4, 10);
        System.out.println("big candy amount");
        int second = obj.getIt2(first + 2, first + 50);
        obj.makeIt(first, second);
        obj.sayIt();
        //obj.test();
        System.out.println("going to play now. print it every time? 1 is yes 0 is no");
        int third = obj.getIt(0, 1);
        while (obj.checkIt() != true) {
            obj.doIt();
            if (third == 1) { obj.sayIt(); }
        }
        if (third == 0) { obj.sayIt(); }
    }
}
