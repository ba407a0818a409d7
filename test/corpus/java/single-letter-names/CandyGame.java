import java.util.Scanner;
public class CandyGame {
  Scanner s=new Scanner(System.in);
  int[] z;
  int a(int x,int y){
    int q=-1;
    while(q<x||q>y){
      System.out.println("number between "+x+" and "+y+"?");
      String t=s.next();
      if(t.matches("\\d{1,6}")) q=Integer.parseInt(t);
    }
    return q;
  }
  int b(int x,int y){
    for(;;){
      System.out.println("even number between "+x+" and "+y+"?");
      String t=s.next();
      for(int k=x;k<=y;k+=2)
        if(t.equals(""+k)) return k;
    }
  }
  void c(int n,int x,int y){
    z=new int[n];
    while(n>0){
      int r=(int)(Math.random()*(y+1));
      if(r>=x&&r%2==0) z[--n]=r;
    }
  }
  void d(){
    String o="";
    for(int v:z) o+=(v<10?"   ":"  ")+v;
    System.out.println(o);
  }
  void e(){
    int p=z[z.length-1]/2;
    for(int k=0;k<z.length;k++){
      int h=z[k]/2;
      z[k]=h+p;
      z[k]+=z[k]&1;
      p=h;
    }
  }
  boolean f(){
    int m=0;
    for(int v:z) if(v==z[0]) m++;
    return m==z.length;
  }
}
