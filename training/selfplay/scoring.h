// The showdown after a cut, as in engine/scoring.py and engine/layoffs.py, ties included.
#pragma once
#include "splits.h"

using Points = std::array<int, SEATS>;

// A set has a rank, and a run a suit and a start along it.
struct Meld { bool is_set, has_wild; int8_t rank, suit, start, size; };
using Spread = Few<Meld, 2 * SEATS>;

class Showdown {
  struct Growth { Hand used; Meld grown; };
  struct Chain { Hand used; int size; bool has_wild; };
  const Pack& pack;
  const Rules& rules;
  int ranks;

 public:
  Showdown(const Pack& pack, const Rules& rules)
      : pack(pack), rules(rules), ranks(pack.line.size()) {}

  Points score(const Hand* hands, int seats, int closer) const {
    Points points{};
    Spread table;
    points[closer] = close(hands[closer], table);
    bool allowed = points[closer] > 0 || rules.lay_off_on_clean;
    Split laid[SEATS];
    for (int step = 1; step < seats; step++) {
      int seat = (closer + step) % seats;
      auto cost = [&](Hand kept) { return arrange(kept).points; };
      laid[step] = arrange(allowed ? lay_off(hands[seat], table, cost) : hands[seat]);
      points[seat] = laid[step].points;
    }
    if (!allowed || !rules.lay_off_on_all) return points;
    for (int step = 1; step < seats; step++)
      for (Hand meld : {laid[step].one, laid[step].two})
        if (meld) table.add(readings(meld).items[0]);
    auto cost = [&](Hand kept) { return pack.points(kept); };
    for (int step = 1; step < seats; step++)
      points[(closer + step) % seats] = cost(lay_off(laid[step].loose, table, cost));
    return points;
  }

 private:
  Split arrange(Hand hand) const {
    Splits splits(hand, pack, rules);
    return *std::min_element(splits.begin(), splits.end(),
                             [](auto& a, auto& b) { return a.points < b.points; });
  }

  int close(Hand seven, Spread& table) const {
    std::pair<int, int> best{NO_CUT, 0};
    for (const Split& split : Splits(seven, pack, rules)) {
      if (!may_stay_loose(split.loose, split.points, rules)) continue;
      int score = split.loose ? split.points : clean_score(split, pack);
      for (Meld one : readings(split.one))
        for (Meld two : readings(split.two ? split.two : split.one)) {
          Hand fits = openings(one) | (split.two ? openings(two) : 0);
          if (std::pair merit(score, count(fits & ~seven)); merit < best) {
            best = merit, table.size = 0, table.add(one);
            if (split.two) table.add(two);
          }
        }
    }
    return best.first;
  }

  Few<Meld, 2> readings(Hand meld) const {
    Few<Meld, 2> found;
    Mask wild = meld & pack.wilds;
    int8_t size = count(meld);
    if (pack.is_set(meld)) {
      int8_t rank = first(meld & ~pack.wilds) % 12;
      found.add({true, wild && (rank || wild != ONE_OF_OROS), rank, 0, 0, size});
      return found;
    }
    Mask plain = without(meld, wild);
    int8_t suit = first(plain) / 12;
    int low = pack.place[first(plain) % 12], high = pack.place[last(plain) % 12];
    if (meld == pack.span(0, 0, size)) found.add({false, false, 0, 0, 0, size});
    else for (int8_t start = min(low, ranks - size); start >= max(high - size + 1, 0); start--)
      found.add({false, wild != 0, 0, suit, start, size});
    return found;
  }

  Hand openings(Meld meld) const {
    Mask fits = meld.is_set && (pack.twins || meld.size < 4) ? COLUMN << meld.rank : 0;
    for (int at : {meld.start - 1, meld.start + meld.size})
      if (!meld.is_set && 0 <= at && at < ranks) fits |= bit(pack.card_at(meld.suit, at));
    return with_twins(fits && !meld.has_wild ? fits | pack.wilds : fits) & pack.mask;
  }

  // Grows the table's melds, and gives the cards kept.
  template <class Cost>
  Hand lay_off(Hand hand, Spread& table, Cost cost) const {
    using Way = std::pair<Hand, Spread>;
    std::vector<Way> ways{{hand, table}};
    for (int index = 0; index < table.size; index++) {
      if (!(hand & openings(table.items[index]))) continue;
      std::vector<Way> before = std::move(ways);
      ways.clear();
      std::vector<Growth> options = growths(table.items[index], hand);
      for (auto& [kept, spread] : before)
        for (auto [used, grown] : options) {
          Hand rest = without(kept, used);
          auto same = [&](const Way& way) { return way.first == rest; };
          if (holds(kept, used) && std::none_of(ways.begin(), ways.end(), same))
            ways.emplace_back(rest, spread).second.items[index] = grown;
        }
    }
    auto merit = [&](const Way& way) { return std::pair(cost(way.first), count(way.first)); };
    const Way& best = *std::min_element(ways.begin(), ways.end(),
                                        [&](auto& a, auto& b) { return merit(a) < merit(b); });
    table = best.second;
    return best.first;
  }

  std::vector<Growth> growths(Meld meld, Hand hand) const {
    std::vector<Growth> found;
    auto add = [&](Hand used, int below, bool wild) {
      Meld grown = meld;
      grown.start -= below, grown.size += count(used), grown.has_wild |= wild;
      found.push_back({used, grown});
    };
    if (meld.is_set) {
      Hand fitting = hand & openings(meld);
      for (int size = 0; size <= (pack.twins ? count(fitting) : 1); size++)
        choices(fitting, size, [&](Hand group) {
          int wilds = count(group & ~with_twins(COLUMN << meld.rank));
          if (wilds <= 1) add(group, 0, wilds);
        });
      return found;
    }
    Mask plain = pack.twins ? hand : hand & ~pack.wilds;
    Mask wilds = meld.has_wild ? 0 : hand & pack.wilds;
    for (Chain below : chains(meld.suit, meld.start - 1, -1, plain, wilds))
      for (Chain above :
           chains(meld.suit, meld.start + meld.size, 1, plain, below.has_wild ? 0 : wilds))
        add(joined(below.used, above.used), below.size, below.has_wild || above.has_wild);
    return found;
  }

  std::vector<Chain> chains(int suit, int at, int step, Mask plain, Mask wilds) const {
    std::vector<Chain> found{{0, 0, false}};
    if (at < 0 || at >= ranks) return found;
    int meant = pack.card_at(suit, at);
    auto follow = [&](int card, Mask spare) {
      for (Chain rest : chains(suit, at + step, step, plain, spare))
        found.push_back(
            {joined(rest.used, bit(card)), rest.size + 1, rest.has_wild || card != meant});
    };
    if (plain & bit(meant)) follow(meant, wilds);
    EACH(wild, wilds) follow(wild, 0);
    return found;
  }
};
