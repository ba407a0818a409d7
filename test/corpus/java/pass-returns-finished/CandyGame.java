import java.math.BigInteger;
import java.util.Scanner;
import java.util.SplittableRandom;

public class CandyGame
{
  private final Scanner sc = new Scanner(System.in);

  public int obtainCount(int alpha, int omega)
  {
    long k = -1;
    for (int tries = 0; k < alpha || omega < k; tries++)
    {
      if (tries > 0) System.out.print("Rejected. ");
      System.out.println("Require " + alpha + " <= n <= " + omega + ". n = ?");
      if (sc.hasNextLong()) k = sc.nextLong();
      else sc.next();
    }
    return (int) k;
  }

  public int obtainEvenCount(int alpha, int omega)
  {
    int k = 1;
    while (BigInteger.valueOf(k).testBit(0))
    {
      System.out.println("n must be divisible by two.");
      k = obtainCount(alpha, omega);
    }
    return k;
  }

  public void allocate(int[] v, int alpha, int omega)
  {
    SplittableRandom rng = new SplittableRandom();
    int i = 0;
    while (i < v.length) v[i++] = rng.nextInt(alpha >> 1, (omega >> 1) + 1) << 1;
  }

  public void tabulate(int[] v)
  {
    java.util.Formatter row = new java.util.Formatter();
    for (int entry : v) row.format("%4d", entry);
    System.out.println(row);
  }

  // One iteration. Returns true once the vector is constant.
  public boolean advance(int[] v)
  {
    int previous = v[v.length - 1];
    for (int i = 0; i < v.length; i++)
    {
      int mean = (previous + v[i]) >> 1;
      previous = v[i];
      v[i] = mean + (mean & 1);
    }
    return uniform(v);
  }

  // Constant exactly when the squared differences sum to zero.
  public boolean uniform(int[] v)
  {
    int sigma = 0;
    for (int entry : v) sigma += (entry - v[0]) * (entry - v[0]);
    return sigma == 0;
  }
}
