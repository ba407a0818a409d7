// What each name in an expression means, and the word that the search is about.

export const CANDY_TERMS = {
  total: "all the candy in the circle",
  max: "the largest pile",
  min: "the smallest pile",
  atMax: "how many students hold the largest pile",
  atMin: "how many students hold the smallest pile",
  students: "how many students there are",
  invariant: "something about the piles that no move can change",
};

export const BEAN_TERMS = {
  black: "how many black beans are in the can",
  white: "how many white beans are in the can",
  total: "how many beans are in the can",
  invariant: "something about the can that no turn can change",
};
