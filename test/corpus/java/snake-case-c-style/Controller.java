public class Controller
{
	public static void main(String[] argv)
	{
		int n, lb, ub, vflag;
		CandyGame ctx = new CandyGame();

		System.out.printf("number of students ");
		n = ctx.read_int(15, 30);
		System.out.printf("least candy ");
		lb = ctx.read_even(4, 10);
		System.out.printf("most candy ");
		ub = ctx.read_even(lb + 2, lb + 50);
		ctx.init_buf(n, lb, ub);
		System.out.printf("\ndealt:\n");
		ctx.put_buf();
		System.out.printf("starting game. print moves? 1=yes 0=no ");
		vflag = ctx.read_int(0, 1);
		System.out.printf("\n");
		for (ctx.tick(); !ctx.all_eq(); ctx.tick())
			if (vflag != 0)
				ctx.put_buf();
		ctx.put_buf();
	}
}
