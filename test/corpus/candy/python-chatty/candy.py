import random


def ask(question, low, high, even=False):
    kind = "an even number" if even else "a whole number"
    while True:
        try:
            n = int(input(f"{question} ({kind}, {low} to {high}) "))
        except ValueError:
            print("Oops, digits only please!")
            continue
        if low <= n <= high and not (even and n % 2):
            return n
        print(f"Sorry, {n} won't work. I need {kind} from {low} to {high}.")


def show(kids):
    print("".join(f"{k:4d}" for k in kids))


print("*" * 40)
print("*      WELCOME TO THE CANDY GAME!      *")
print("*" * 40)
print("1. Everyone starts with an even pile.")
print("2. On the whistle, 1/2 of each pile moves right.")
print("3. Odd piles get 1 bonus piece.\n")

count = ask("How many kids came to class today?", 15, 30)
least = ask("What's the smallest starting pile?", 4, 10, True)
most = ask("And the biggest starting pile?", least + 2, least + 50, True)
kids = [random.randrange(least, most + 1, 2) for _ in range(count)]
print(f"\nHere is what the {count} kids were dealt:")
show(kids)

answer = input("\nTime to play! Want to watch every round? (yes/no) ").strip().lower()
while answer not in ("yes", "no", "y", "n"):
    answer = input("Please type yes or no: ").strip().lower()
print()

rounds = 0
while len(set(kids)) > 1:
    kids = [kids[i] // 2 + kids[i - 1] // 2 for i in range(count)]
    kids = [k + k % 2 for k in kids]
    rounds += 1
    if answer.startswith("y"):
        print(f"After whistle #{rounds}")
        show(kids)

print("\nAll even! The final piles:")
show(kids)
print(f"Everyone has {kids[0]} pieces after {rounds} rounds. Thanks for playing!")
