import random

WORDS = "no one two three four five six seven eight nine ten".split()


def beans(n, color):
    amount = WORDS[n] if n < len(WORDS) else str(n)
    return f"{amount} {color} bean" + ("" if n == 1 else "s")


def main():
    print("~~~ A Can O' Beans ~~~")
    print("Each turn 2 beans come out and 1 goes in.")
    print("A matching pair earns a black bean; a mixed pair earns a white bean.")
    print("Predict the final bean and you win!\n")
    black = white = 0
    while black + white < 2:
        black, white = random.randint(0, 10), random.randint(0, 10)
    print(f"The can holds {black} black and {white} white beans.")
    guess = ""
    while guess not in ("black", "white"):
        guess = input("Which color will survive, black or white? ").strip().lower()

    while black + white > 1:
        input("\nPress Enter to reach into the can...")
        hand = random.sample("B" * black + "W" * white, 2)
        b, w = hand.count("B"), hand.count("W")
        black -= b
        white -= w
        if b == w:
            print(f"You pulled out {beans(b, 'black')} and {beans(w, 'white')}.")
            print("They differ, so a white bean goes back in.")
            white += 1
        else:
            print(f"You pulled out {beans(2, 'black' if b else 'white')}.")
            print("They match, so a black bean goes back in.")
            black += 1
        print(f"The can now holds {black} black and {white} white beans.")

    last = "black" if black else "white"
    print(f"\nYou said {guess}, and the final bean is {last}.")
    print("Congratulations, you win!" if guess == last else "Too bad, better luck next time!")


main()
