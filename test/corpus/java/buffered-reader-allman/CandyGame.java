import java.io.*;

public class CandyGame
{
    private BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    private int readLine() throws IOException
    {
        String line = reader.readLine();
        if (line == null)
            throw new EOFException("Input ended");
        try
        {
            return Integer.parseInt(line.trim());
        }
        catch (NumberFormatException nfe)
        {
            return Integer.MIN_VALUE;
        }
    }

    public int ReadInteger(int nLow, int nHigh) throws IOException
    {
        System.out.println("Type a value, " + nLow + " through " + nHigh + ".");
        int nValue;
        while ((nValue = readLine()) < nLow || nValue > nHigh)
            System.out.println("ERROR: only " + nLow + " through " + nHigh + " accepted.");
        return nValue;
    }

    public int ReadEvenInteger(int nLow, int nHigh) throws IOException
    {
        System.out.println("Type an even value, " + nLow + " through " + nHigh + ".");
        int nValue;
        while ((nValue = readLine()) % 2 != 0 || nValue < nLow || nValue > nHigh)
            System.out.println("ERROR: only evens " + nLow + " through " + nHigh + " accepted.");
        return nValue;
    }

    public void Distribute(int arr[], int nLow, int nHigh)
    {
        for (int x = arr.length - 1; x >= 0; --x)
            arr[x] = nHigh - 2 * new java.util.Random().nextInt(1 + (nHigh - nLow) / 2);
    }

    public void WriteRow(int arr[])
    {
        StringBuilder sb = new StringBuilder();
        for (int x = 0; x < arr.length; ++x)
            sb.append(String.format("%4d", arr[x]));
        System.out.println(sb);
    }

    public void Exchange(int arr[])
    {
        int nLast = arr[arr.length - 1];
        for (int x = arr.length - 1; x >= 0; --x)
        {
            int nSum = arr[x] + (x > 0 ? arr[x - 1] : nLast);
            arr[x] = nSum / 2;
            if (arr[x] % 2 > 0)
                ++arr[x];
        }
    }

    public boolean IsFinished(int arr[])
    {
        int nMin = arr[0], nMax = arr[0];
        for (int n : arr)
        {
            nMin = Math.min(nMin, n);
            nMax = Math.max(nMax, n);
        }
        return nMin == nMax;
    }
}
