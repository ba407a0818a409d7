import java.util.Scanner;

// my input class from last semester
public class Keyboard {
    private static final Scanner SCAN = new Scanner(System.in);

    // gives back null for junk
    public static Integer nextNumber() {
        String word = SCAN.next();
        if (word.length() > 8 || !word.chars().allMatch(Character::isDigit))
            return null;
        return Integer.valueOf(word);
    }
}
