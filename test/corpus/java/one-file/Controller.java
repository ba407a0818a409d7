// Lab 1
// both classes are in here because eclipse was being weird
import java.util.*;

public class Controller {
	public static void main(String[] args) {
		CandyGame myGame = new CandyGame();
		int num1, num2, num3, num4;
		System.out.println("Welcome to my candy game!!");
		System.out.println("How many kids are playing");
		num1 = myGame.inputStudents(15, 30);
		System.out.println("Whats the lowest candy");
		num2 = myGame.inputCandy(4, 10);
		System.out.println("Whats the highest candy");
		num3 = myGame.inputCandy(num2 + 2, num2 + 50);
		int[] myArray = new int[num1];
		myGame.giveCandy(myArray, num2, num3);
		myGame.printCandy(myArray);
		System.out.println("Ok the game is starting!! 1 to print every turn or 0 to not");
		num4 = myGame.inputStudents(0, 1);
		while (myGame.checkCandy(myArray) == false) {
			myGame.moveCandy(myArray);
			if (num4 == 1) {
				myGame.printCandy(myArray);
			}
		}
		System.out.println("Game over!!");
		myGame.printCandy(myArray);
	}
}

class CandyGame {
	Scanner scnr = new Scanner(System.in);

	public int inputStudents(int a, int b) {
		int userNum = -99;
		do {
			System.out.println("pick " + a + " to " + b);
			while (!scnr.hasNextInt()) {
				scnr.next();
				System.out.println("thats not a number, pick " + a + " to " + b);
			}
			userNum = scnr.nextInt();
		} while (!(userNum >= a && userNum <= b));
		return userNum;
	}

	public int inputCandy(int a, int b) {
		int userNum = -99;
		do {
			System.out.println("pick an EVEN one " + a + " to " + b);
			while (!scnr.hasNextInt()) {
				scnr.next();
				System.out.println("thats not a number, pick an EVEN one " + a + " to " + b);
			}
			userNum = scnr.nextInt();
		} while (!(userNum >= a && userNum <= b && userNum % 2 == 0));
		return userNum;
	}

	public void giveCandy(int[] myArray, int a, int b) {
		Random randGen = new Random();
		for (int i = 0; i < myArray.length; ++i) {
			myArray[i] = randGen.nextInt(b - a + 1) + a;
			if (myArray[i] % 2 == 1) {
				myArray[i] = myArray[i] + 1;
			}
		}
	}

	public void printCandy(int[] myArray) {
		for (int i = 0; i < myArray.length; ++i) {
			if (myArray[i] < 10) {
				System.out.print(" ");
			}
			System.out.print("  " + myArray[i]);
		}
		System.out.println("");
	}

	public void moveCandy(int[] myArray) {
		for (int i = 0; i < myArray.length; ++i) {
			myArray[i] = myArray[i] / 2;
		}
		int temp = myArray[myArray.length - 1];
		for (int i = myArray.length - 1; i > 0; --i) {
			myArray[i] = myArray[i] + myArray[i - 1];
		}
		myArray[0] = myArray[0] + temp;
		for (int i = 0; i < myArray.length; ++i) {
			if (myArray[i] % 2 == 1) {
				myArray[i] = myArray[i] + 1;
			}
		}
	}

	public boolean checkCandy(int[] myArray) {
		boolean flag = true;
		for (int i = 0; i < myArray.length - 1; ++i) {
			if (myArray[i] != myArray[i + 1]) {
				flag = false;
			}
		}
		return flag;
	}
}
