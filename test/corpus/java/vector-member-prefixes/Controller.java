public class Controller
{
	private final CandyGame m_game = new CandyGame();

	public static void main(String[] args)
	{
		new Controller().run();
	}

	private void run()
	{
		System.out.println("[Student total]");
		int size = m_game.queryInt(15, 30);
		System.out.println("[Even candy minimum]");
		int min = m_game.queryEven(4, 10);
		System.out.println("[Even candy maximum]");
		m_game.populate(size, min, m_game.queryEven(min + 2, min + 50));
		m_game.printState();
		System.out.println("[Game ready] Print each update? 1 = on, 0 = off");
		boolean logging = (m_game.queryInt(0, 1) == 1);
		while (!m_game.isOver())
		{
			m_game.update();
			if (logging)
			{
				m_game.printState();
			}
		}
		System.out.println("[Game finished]");
		m_game.printState();
	}
}
