// Melds and kin, as in engine/pack.py and engine/computers/expert/kin.py.
#pragma once
#include "cards.h"

// The fields of engine/rules.py in their order; `wilds` is its position, and 0 `rounds` is none.
struct Rules {
  int pack, wilds, conga, limit, cut_max, figures_ten, lay_off_on_clean;
  int packs, come_back, cut_sum, first_lap_cut, lay_off_on_all, rounds;
};

using Melds = Few<Hand, 512>;

struct Pack {
  struct Pair { int one, two; Mask fits; };
  Mask cards = 0, wilds, steps = 0, leaps;
  Hand mask;
  bool twins;
  int cost[CARDS] = {}, place[12] = {}, row_points[4096] = {};
  std::vector<int> line;
  std::vector<uint16_t> runs[4096], gapped[4096];
  std::vector<Mask> chinchones;
  std::vector<Pair> pairs[CARDS];
  std::vector<std::array<int, 3>> hosts[CARDS];

  explicit Pack(const Rules& rules) : twins(rules.packs == 2) {
    wilds = rules.wilds == 2 ? 3ull << 48 : rules.wilds;
    leaps = rules.pack == 48 ? 0 : COLUMN << 6;
    for (int rank = 0; rank < 12; rank++)
      if (rules.pack == 48 || (rank != 7 && rank != 8))
        place[rank] = line.size(), line.push_back(rank), cards |= COLUMN << rank;
    steps = cards & cards >> 1 & ~(COLUMN << 11);
    cards |= wilds, mask = twins ? with_twins(cards) : cards;
    auto worth = [&](int rank) { return min(rank + 1, rules.figures_ten ? 10 : 12); };
    EACH(card, cards) cost[card] = bit(card) & wilds ? 25 : worth(card % 12);
    for (int row = 0; row < 4096; row++) EACH(rank, row) row_points[row] += worth(rank);
    int ranks = line.size();
    for (int size = 8; size >= 3; size--)
      for (int start = 0; start + size <= ranks; start++) tabulate(span(0, start, size));
    for (int suit = 0; suit < 4; suit++) {
      for (int start = 0; start + 7 <= ranks; start++) chinchones.push_back(span(suit, start, 7));
      for (int start = 0; start + 3 <= ranks; start++) relate(span(suit, start, 3));
    }
    for (int rank : line)
      for (int suit = 36; suit >= 0; suit -= 12) relate((COLUMN ^ bit(suit)) << rank);
  }

  int card_at(int suit, int at) const { return 12 * suit + line[at]; }
  Mask span(int suit, int start, int size) const {
    Mask run = 0;
    for (int at = start; at < start + size; at++) run |= bit(card_at(suit, at));
    return run;
  }

  Mask above(Mask some) const { return (some & steps) << 1 | (some & leaps) << 3; }
  Mask below(Mask some) const { return (some >> 1 & steps) | (some >> 3 & leaps); }
  static Mask turned(Mask some, int by) {
    return ((some & SUITED) >> by | some << (48 - by)) & SUITED;
  }
  static Mask in_other_suits(Mask some) {
    return turned(some, 12) | turned(some, 24) | turned(some, 36);
  }
  std::array<Mask, 3> around(Mask some) const {
    return {in_other_suits(some) | (twins ? some & SUITED : 0), above(some) | below(some),
            above(above(some)) | below(below(some))};
  }
  Mask completing(Hand hand) const {
    Mask some = hand, up = above(some), down = below(some);
    Mask a = turned(some, 12), b = turned(some, 24), c = turned(some, 36);
    Mask to_runs = (up & down) | above(some & up) | below(some & down);
    if (!twins) return to_runs | (a & b) | (c & (a | b));
    Mask paired = (seconds(hand) | (some & (a | b | c))) & SUITED;
    return to_runs | paired | in_other_suits(paired);
  }

  int points(Mask some) const {
    int total = 25 * count(some & wilds);
    some &= ~wilds;
    for (int suit = 0; suit < 48; suit += 12) total += row_points[some >> suit & ROW];
    return total;
  }
  int points(Hand some) const {
    return points(Mask(some)) + (seconds(some) ? points(seconds(some)) : 0);
  }
  int wilds_in(Hand some) const { return count(some & with_twins(wilds)); }
  bool is_chinchon(Hand seven) const {
    Mask some = seven;
    return count(some & above(some)) == 6 && count(seven) == 7;
  }
  bool is_set(Hand meld) const {
    Hand plain = meld & ~with_twins(wilds);
    int rank = first(plain) % 12;
    return !(Mask(plain) & ~(COLUMN << rank)) && (count(plain) > 1 || !rank);
  }

  // In the engine's order, on which ties at a showdown depend.
  void melds(Hand hand, Melds& found) const {
    bool repeats = (twins || wilds == ONE_OF_OROS) && hand & wilds;
    auto add = [&](Hand meld) {
      if (!repeats || std::find(found.begin(), found.end(), meld) == found.end()) found.add(meld);
    };
    for (int suit = 0; suit < 48; suit += 12)
      for (Mask run : runs[Mask(hand) >> suit & ROW]) add(run << suit);
    if (twins) of_a_rank(hand, 8, 3, add);
    else EACH(rank, paired_ranks(hand)) {
      Mask alike = hand & COLUMN << rank;
      if (count(alike) >= 3) add(alike);
      if (count(alike) == 4) EACH(card, alike) add(alike ^ bit(card));
    }
    Hand plain = hand & ~with_twins(wilds);
    EACH(wild, hand & wilds) {
      for (int suit = 0; suit < 48; suit += 12)
        for (Mask run : gapped[Mask(plain) >> suit & ROW]) add(run << suit | bit(wild));
      of_a_rank(plain, twins ? 7 : 3, 2, [&](Hand group) { add(group | bit(wild)); });
    }
    if (seconds(hand) & wilds & ONE_OF_OROS)
      for (Mask run : gapped[Mask(hand) & ROW])
        if (run & ONE_OF_OROS) add(joined(run, ONE_OF_OROS));
  }

 private:
  static Mask paired_ranks(Hand hand) {
    return (seconds(hand) | in_other_suits(seconds(hand)) |
            in_other_suits(hand & in_other_suits(hand))) & ROW;
  }

  template <class Visit>
  static void of_a_rank(Hand hand, int most, int least, Visit visit) {
    EACH(rank, paired_ranks(hand)) {
      Hand alike = hand & with_twins(COLUMN << rank);
      for (int size = min(most, count(alike)); size >= least; size--) choices(alike, size, visit);
    }
  }

  void tabulate(Mask run) {
    for (Mask row = 0; row < 4096; row++) {
      if (!(run & ~row)) runs[row].push_back(run);
      if (wilds) EACH(gap, run) {
        Mask group = run ^ bit(gap);
        if (!(group & ~row) && !std::count(gapped[row].begin(), gapped[row].end(), group))
          gapped[row].push_back(group);
      }
    }
  }

  void relate(Mask meld) {
    int a = first(meld), b = first(meld ^ bit(a)), c = last(meld);
    Mask fits = around(meld)[a % 12 != b % 12] & ~meld;
    pairs[a].push_back({b, c, fits}), pairs[b].push_back({a, c, fits});
    pairs[c].push_back({a, b, fits});
    EACH(card, fits) hosts[card].push_back({a, b, c});
  }
};

inline const Pack& pack_of(const Rules& rules) {
  static Pack* packs[2][3][2][2];
  Pack*& pack = packs[rules.pack == 48][rules.wilds][rules.figures_ten][rules.packs - 1];
  if (!pack) pack = new Pack(rules);
  return *pack;
}
