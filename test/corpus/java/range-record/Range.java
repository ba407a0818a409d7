/** Two inclusive limits. */
public record Range(int first, int last) {
    boolean has(int value) {
        return first <= value && value <= last;
    }

    @Override
    public String toString() {
        return "from " + first + " up to and including " + last;
    }
}
