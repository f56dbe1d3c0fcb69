// Cards, melds and kin, as in engine/pack.py and engine/computers/expert/kin.py.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <vector>

using Mask = uint64_t;
using std::max;
using std::min;

constexpr Mask ROW = 0xFFF, SUITED = (1ull << 48) - 1;
constexpr Mask COLUMN = 1 | 1ull << 12 | 1ull << 24 | 1ull << 36;
constexpr int NO_CUT = 999;

inline int count(Mask cards) { return __builtin_popcountll(cards); }
inline int first(Mask cards) { return __builtin_ctzll(cards); }
inline Mask bit(int card) { return 1ull << card; }
#define EACH(card, cards) \
  for (Mask rest_ = (cards), card; rest_ && (card = first(rest_), true); rest_ &= rest_ - 1)

// A list that needs no allocation.
template <class Item, int MOST>
struct Few {
  int size = 0;
  Item items[MOST];
  void add(const Item& item) { items[size++] = item; }
  Item* begin() { return items; }
  Item* end() { return items + size; }
  const Item* begin() const { return items; }
  const Item* end() const { return items + size; }
};
using Melds = Few<Mask, 256>;

struct Split { Mask loose, one, two; };
struct Rules { int size, wilds, limit, cut_max, figures_ten, lay_off_on_clean; };

struct Pack {
  Mask mask = 0, wilds, steps = 0, leaps;
  int cost[50] = {}, place[12] = {}, row_points[4096] = {};
  std::vector<uint16_t> runs[4096], gapped[4096];
  std::vector<Mask> chinchones;
  std::vector<std::array<int, 2>> pairs[50];
  std::vector<std::array<int, 3>> hosts[50];

  Pack(int size, int wild_rule, bool figures_ten) {
    wilds = wild_rule == 2 ? 3ull << 48 : wild_rule;
    leaps = size == 48 ? 0 : COLUMN << 6;
    std::vector<int> line;
    for (int rank = 0; rank < 12; rank++)
      if (size == 48 || (rank != 7 && rank != 8)) {
        place[rank] = line.size();
        line.push_back(rank);
        mask |= COLUMN << rank;
      }
    steps = mask & mask >> 1 & ~(COLUMN << 11);
    mask |= wilds;
    auto worth = [&](int rank) { return min(rank + 1, figures_ten ? 10 : 12); };
    EACH(card, mask) cost[card] = bit(card) & wilds ? 25 : worth(card % 12);
    for (int row = 0; row < 4096; row++) EACH(rank, row) row_points[row] += worth(rank);
    std::vector<Mask> threes;
    for (int suit = 0; suit < 48; suit += 12)
      for (size_t at = 0; at + 3 <= line.size(); at++) {
        Mask run = bit(line[at]) | bit(line[at + 1]);
        for (size_t end = at + 2; end < line.size() && end < at + 8; end++) {
          run |= bit(line[end]);
          if (count(run) == 3) threes.push_back(run << suit);
          if (count(run) == 7) chinchones.push_back(run << suit);
          if (!suit) tabulate(run);
        }
      }
    for (int rank : line)
      for (int suit = 36; suit >= 0; suit -= 12) threes.push_back((COLUMN ^ bit(suit)) << rank);
    for (Mask meld : threes) {
      int a = first(meld), b = first(meld ^ bit(a)), c = first(meld ^ bit(a) ^ bit(b));
      pairs[a].push_back({b, c}), pairs[b].push_back({a, c}), pairs[c].push_back({a, b});
      EACH(card, around(meld)[a % 12 != b % 12] & ~meld) hosts[card].push_back({a, b, c});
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

  Mask above(Mask cards) const { return (cards & steps) << 1 | (cards & leaps) << 3; }
  Mask below(Mask cards) const { return (cards >> 1 & steps) | (cards >> 3 & leaps); }
  static Mask turned(Mask cards, int by) {
    return ((cards & SUITED) >> by | cards << (48 - by)) & SUITED;
  }
  std::array<Mask, 3> around(Mask cards) const {
    return {turned(cards, 12) | turned(cards, 24) | turned(cards, 36),
            above(cards) | below(cards), above(above(cards)) | below(below(cards))};
  }
  Mask completing(Mask cards) const {
    Mask a = turned(cards, 12), b = turned(cards, 24), c = turned(cards, 36);
    Mask up = above(cards), down = below(cards);
    return (up & down) | above(cards & up) | below(cards & down) | (a & b) | (c & (a | b));
  }

  int points(Mask cards) const {
    int total = 25 * count(cards & wilds);
    for (cards &= ~wilds; cards; cards >>= 12) total += row_points[cards & ROW];
    return total;
  }
  bool is_chinchon(Mask seven) const {
    return std::count(chinchones.begin(), chinchones.end(), seven);
  }

  // Where the 1 of oros is wild, the melds that use it as itself are among those with a wild.
  void melds(Mask hand, Melds& found) const {
    Mask plain = hand & ~wilds, once = 0, twice = 0;
    for (int suit = 0; suit < 48; suit += 12) {
      Mask row = plain >> suit & ROW;
      twice |= once & row, once |= row;
      for (Mask run : runs[row]) found.add(run << suit);
      EACH(wild, hand & wilds) for (Mask run : gapped[row]) found.add(run << suit | bit(wild));
    }
    EACH(rank, twice) {
      Mask alike = plain & COLUMN << rank;
      for (Mask some = alike; some; some = (some - 1) & alike) {
        if (count(some) >= 3) found.add(some);
        if (count(some) == 2 || count(some) == 3)
          EACH(wild, hand & wilds) found.add(some | bit(wild));
      }
    }
  }

  template <class Visit>
  void splits(Mask hand, Visit visit) const {
    Melds all;
    melds(hand, all);
    visit(Split{hand, 0, 0});
    for (const Mask* one = all.begin(); one != all.end(); one++) {
      visit(Split{hand ^ *one, *one, 0});
      for (const Mask* two = one + 1; two != all.end(); two++)
        if (!(*one & *two)) visit(Split{hand ^ *one ^ *two, *one, *two});
    }
  }

  std::pair<int, Mask> least(Mask hand) const {
    std::pair<int, Mask> best{999, 0};
    splits(hand, [&](Split split) { best = min(best, {points(split.loose), split.loose}); });
    return best;
  }

  int closing_score(Split split, int cut_max) const {
    if (!split.loose) return split.two || is_chinchon(split.one) ? -10 : -25;
    bool low = count(split.loose) == 1 && points(split.loose) <= cut_max;
    return low ? points(split.loose) : NO_CUT;
  }
  int cut_score(Mask seven, int cut_max) const {
    int best = NO_CUT;
    splits(seven, [&](Split split) { best = min(best, closing_score(split, cut_max)); });
    return best;
  }
};

inline const Pack& pack_of(const Rules& rules) {
  static Pack* packs[2][3][2];
  Pack*& pack = packs[rules.size == 48][rules.wilds][rules.figures_ten];
  if (!pack) pack = new Pack(rules.size, rules.wilds, rules.figures_ten);
  return *pack;
}
