import java.text.MessageFormat;
import java.util.Scanner;
import java.util.Vector;

public class CandyGame
{
	private Vector<Integer> m_piles = new Vector<Integer>();
	private Scanner m_input = new Scanner(System.in).useDelimiter("\\s+");

	public int queryInt(int p_min, int p_max)
	{
		String hint = MessageFormat.format("Range is {0} to {1}. Value?", p_min, p_max);
		System.out.println(hint);
		for (int value = fetch(); ; value = fetch())
		{
			if (value >= p_min && value <= p_max)
			{
				return value;
			}
			System.out.println("Bad value. " + hint);
		}
	}

	public int queryEven(int p_min, int p_max)
	{
		int value = queryInt(p_min, p_max);
		while (Integer.lowestOneBit(value) == 1)
		{
			System.out.println("Bad value, it should be even.");
			value = queryInt(p_min, p_max);
		}
		return value;
	}

	private int fetch()
	{
		String token = m_input.next();
		return token.matches("\\d{1,5}") ? Integer.valueOf(token) : -1;
	}

	public void populate(int p_size, int p_min, int p_max)
	{
		m_piles.setSize(p_size);
		java.util.Random random = new java.util.Random(System.nanoTime());
		m_piles.replaceAll(empty -> p_min + random.nextInt(p_max - p_min + 2) / 2 * 2);
	}

	public void printState()
	{
		for (int slot = 0; slot < m_piles.size(); slot++)
		{
			System.out.print(pad(m_piles.elementAt(slot)));
		}
		System.out.println();
	}

	private static String pad(int p_value)
	{
		return (p_value > 99 ? " " : p_value > 9 ? "  " : "   ") + p_value;
	}

	public void update()
	{
		// borrow a copy of the last pile so slot zero has a left side
		m_piles.insertElementAt(m_piles.lastElement(), 0);
		for (int slot = 0; slot + 1 < m_piles.size(); slot++)
		{
			int merged = (m_piles.elementAt(slot) + m_piles.elementAt(slot + 1)) / 2;
			m_piles.setElementAt(merged % 2 == 1 ? merged + 1 : merged, slot);
		}
		m_piles.removeElementAt(m_piles.size() - 1);
	}

	public boolean isOver()
	{
		return new java.util.HashSet<Integer>(m_piles).size() <= 1;
	}
}
