import java.util.Scanner;

public class CandyGame
{
	static final int CAP = 30;	/* biggest class */
	static int[] buf = new int[CAP];
	static int len;
	static Scanner fp = new Scanner(System.in);

	static int atoi(String s)
	{
		try { return Short.parseShort(s); }
		catch (NumberFormatException e) { return -1; }
	}

	static int read_int(int lb, int ub)
	{
		int rc;

		do {
			System.out.printf("[%d-%d]: ", lb, ub);
			rc = atoi(fp.next());
		} while (rc < lb || rc > ub);
		return rc;
	}

	static int read_even(int lb, int ub)
	{
		int rc;

		do {
			System.out.printf("[%d-%d, even]: ", lb, ub);
			rc = atoi(fp.next());
		} while ((rc & 1) != 0 || rc < lb || rc > ub);
		return rc;
	}

	static void init_buf(int n, int lb, int ub)
	{
		for (len = 0; len < n; len++)
			buf[len] = (lb + (int)(Math.random() * 32768) % (ub - lb + 2)) & ~1;
	}

	static void put_buf()
	{
		int i;

		for (i = 0; i < len; i++)
			System.out.printf("%4d", buf[i]);
		System.out.printf("\n");
	}

	static void tick()
	{
		int i = len - 1, wrap = buf[i];

		for (; i != 0; i--)
			buf[i] = (buf[i] + buf[i - 1] + 2) >> 2 << 1;	/* rounds odd up */
		buf[0] = (buf[0] + wrap + 2) >> 2 << 1;
	}

	static boolean all_eq()
	{
		int i, diff = 0;

		for (i = 1; i < len; i++)
			diff |= buf[i] ^ buf[0];
		return diff == 0;
	}
}
