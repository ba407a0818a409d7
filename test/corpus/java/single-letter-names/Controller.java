public class Controller {
  public static void main(String[] args){
    CandyGame g=new CandyGame();
    System.out.println("students");
    int n=g.a(15,30);
    System.out.println("min candy");
    int x=g.b(4,10);
    System.out.println("max candy");
    int y=g.b(x+2,x+50);
    g.c(n,x,y);
    g.d();
    System.out.println("ready to play, print all moves? 1 yes 0 no");
    int p=g.a(0,1);
    do{
      g.e();
      if(p>0||g.f()) g.d();
    }while(!g.f());
  }
}
