public class Controller
{
   public static void main( String[] args )
   {
      CandyGame application = new CandyGame();
      System.out.println( "This is for the students." );
      int input1 = application.method1( 15, 30 );
      System.out.println( "This is for the smallest candy number (even)." );
      int input2 = application.method2( 4, 10 );
      System.out.println( "This is for the largest candy number (even)." );
      int input3 = application.method2( input2 + 2, input2 + 50 );
      int[] array = application.method3( new int[ input1 ], input2, input3 );
      application.method4( array );
      System.out.println( "The game will be played now. 1 prints all moves, 0 prints the last." );
      int input4 = application.method1( 0, 1 );
      do
      {
         array = application.method5( array );
         if ( input4 == 1 )
            application.method4( array );
      } while ( !application.method6( array ) );
      if ( input4 == 0 )
         application.method4( array );
   } // end main
} // end class Controller
