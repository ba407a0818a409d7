public class Controller
{
    public static void main(String args[]) throws java.io.IOException
    {
        CandyGame cg = new CandyGame();
        System.out.println("STUDENT COUNT");
        int arr[] = new int[cg.ReadInteger(15, 30)];
        System.out.println("LOW CANDY COUNT");
        int nLow = cg.ReadEvenInteger(4, 10);
        System.out.println("HIGH CANDY COUNT");
        cg.Distribute(arr, nLow, cg.ReadEvenInteger(nLow + 2, nLow + 50));
        cg.WriteRow(arr);
        System.out.println("GAME STARTING. PRINT EACH MOVE? 1 FOR YES, 0 FOR NO");
        boolean bPrint = cg.ReadInteger(0, 1) != 0;
        while (true)
        {
            cg.Exchange(arr);
            if (cg.IsFinished(arr))
                break;
            if (bPrint)
                cg.WriteRow(arr);
        }
        cg.WriteRow(arr);
    }
}
