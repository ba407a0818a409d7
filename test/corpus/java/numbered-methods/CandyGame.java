import java.util.Scanner;

public class CandyGame
{
   Scanner stdIn = new Scanner( System.in );

   // first bullet in the assignment
   public int method1( int limit1, int limit2 )
   {
      int number = limit2 + 1;
      while ( number > limit2 || number < limit1 )
      {
         System.out.println( "Key in an integer no less than " + limit1 + " and no more than " + limit2 );
         try { number = Integer.parseInt( stdIn.nextLine().trim() ); }
         catch ( NumberFormatException exception ) { System.out.println( "Not an integer." ); }
      } // end while
      return number;
   } // end method1

   // second bullet
   public int method2( int limit1, int limit2 )
   {
      int number, remainder;
      do
      {
         number = method1( limit1, limit2 );
         remainder = number % 2;
         if ( remainder != 0 )
            System.out.println( "Not even." );
      } while ( remainder != 0 );
      return number;
   } // end method2

   // third bullet
   public int[] method3( int[] array, int limit1, int limit2 )
   {
      int shift = limit1 / 2;
      int scale = limit2 / 2 - shift + 1;
      for ( int counter = 0; counter < array.length; counter++ )
         array[ counter ] = 2 * ( shift + ( int ) ( scale * Math.random() ) );
      return array;
   } // end method3

   // fourth bullet
   public void method4( int[] array )
   {
      int counter = 0;
      while ( counter < array.length )
         System.out.printf( "%4d", array[ counter++ ] );
      System.out.println();
   } // end method4

   // fifth bullet
   public int[] method5( int[] array )
   {
      int[] array2 = new int[ array.length ];
      for ( int counter = 0; counter < array.length; counter++ )
      {
         int mine = array[ counter ] / 2, theirs;
         if ( counter == 0 )
            theirs = array[ array.length - 1 ] / 2;
         else
            theirs = array[ counter - 1 ] / 2;
         array2[ counter ] = mine + theirs;
         if ( mine % 2 != theirs % 2 )
            array2[ counter ] += 1;
      } // end for
      return array2;
   } // end method5

   // sixth bullet
   public boolean method6( int[] array )
   {
      int counter;
      for ( counter = 0; counter < array.length; counter++ )
         if ( array[ counter ] != array[ 0 ] )
            break;
      return counter >= array.length;
   } // end method6
} // end class CandyGame
