#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

string readLine() {
    string s;
    if (!getline(cin, s)) exit(1);
    return s;
}

int askInt(const string& what, int low, int high, int step) {
    cout << "Please enter " << what << " between " << low << " and " << high << ": ";
    while (true) {
        istringstream text(readLine());
        int v;
        char extra;
        if (text >> v && !(text >> extra) && v >= low && v <= high && v % step == 0) return v;
        cout << "Error: expected " << (step == 2 ? "an even value" : "a value")
             << " between " << low << " and " << high << ": ";
    }
}

void display(int round, const vector<int>& hands) {
    cout << "Round " << setw(3) << round << " |";
    for (int h : hands) cout << setw(4) << h;
    cout << endl;
}

int main() {
    int n = askInt("the number of students", 15, 30, 1);
    int low = askInt("an even minimum of candy", 4, 10, 2);
    int high = askInt("an even maximum of candy", low + 2, low + 50, 2);
    mt19937 gen(random_device{}());
    uniform_int_distribution<int> pairs(low / 2, high / 2);
    vector<int> hands(n);
    for (int& h : hands) h = 2 * pairs(gen);
    cout << "\nThe candy is dealt and the game can begin.\n";
    display(0, hands);

    string reply;
    do {
        cout << "Display each round? [y/n] ";
        reply = readLine();
    } while (reply != "y" && reply != "n" && reply != "Y" && reply != "N");
    bool each = reply == "y" || reply == "Y";

    int round = 0;
    while (count(hands.begin(), hands.end(), hands[0]) != n) {
        vector<int> next(n, 0);
        for (int i = 0; i < n; i++) {
            next[i] += hands[i] / 2;
            next[(i + 1) % n] += hands[i] / 2;
        }
        for (int& h : next) h += h % 2;
        hands = next;
        round++;
        if (each) display(round, hands);
    }
    if (!each || round == 0) display(round, hands);
    cout << "Each student ends with " << hands[0] << " pieces." << endl;
}
