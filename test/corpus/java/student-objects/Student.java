public class Student {
    private int candy;
    private int offered;

    public Student(int candy) { this.candy = candy; }

    public int getCandy() { return candy; }

    public void splitPile() {
        offered = candy / 2;
        candy -= offered;
    }

    public void giveTo(Student friend) {
        friend.candy += offered;
        offered = 0;
    }

    public void visitTeacher() {
        if (candy % 2 == 1) candy++;
    }
}
