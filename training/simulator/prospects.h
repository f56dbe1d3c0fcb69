// The network's inputs for one hand of seven: prospects.py of the expert.
#pragma once
#include "supply.h"

constexpr int PROSPECTS = 73, INPUTS = SITUATION + PROSPECTS;

struct Prospects {
  struct Want { Mask group, outs; int life; };
  struct Plan { Mask used, outs; bool two_melds; };
  struct Outcome { int kind, after; Mask outs; };
  const Pack& pack;
  Supply supply;
  Mask hand, low = 0;
  int cut_max;
  Few<int, 8> costliest;
  Exposure exposed[50];
  Few<Split, 2048> splits;
  Few<Want, 512> wanted, halves;
  Few<Plan, 8192> plans;
  Few<Mask, 24> long_runs;

  Prospects(const Reading& reading, Mask hand)
      : pack(reading.pack), supply(reading, count(hand) == 8), hand(hand),
        cut_max(reading.table.rules.cut_max) {
    EACH(card, hand) costliest.add(card), exposed[card] = exposure(card, reading, supply);
    std::sort(costliest.begin(), costliest.end(), [&](int a, int b) {
      return std::pair(pack.cost[a], a) > std::pair(pack.cost[b], b);
    });
    pack.splits(hand, [&](Split split) { splits.add(split); });
    find_wants();
    Melds melds;
    melds.add(0), pack.melds(hand, melds);
    for (auto [group, outs, _] : wanted) {
      if (count(group) == 2) halves.add({group, outs, supply.life(outs)});
      for (Mask meld : melds)
        if (!(group & meld)) plans.add({group | meld, outs, meld != 0});
    }
    std::sort(halves.begin(), halves.end(), [](const Want& a, const Want& b) {
      return std::pair(a.life, a.group) > std::pair(b.life, b.group);
    });
    low = COLUMN * (bit(cut_max) - 1) & ~pack.wilds;
    for (Mask run : pack.chinchones)
      if (count(run & hand) >= 4) long_runs.add(run);
  }

  void find_wants() {
    Mask near = pack.completing(hand);
    if (hand & pack.wilds)
      for (Mask cards : pack.around(hand)) near |= cards;
    EACH(card, near & ~hand & ~pack.wilds) {
      Melds melds;
      pack.melds(hand | bit(card), melds);
      for (Mask meld : melds) {
        if (!(meld & bit(card))) continue;
        Want* want = wanted.begin();
        while (want != wanted.end() && want->group != (meld ^ bit(card))) want++;
        if (want == wanted.end()) wanted.add({meld ^ bit(card), 0, 0});
        want->outs |= bit(card);
      }
    }
  }

  // Gives the score of a cut with these cards, or NO_CUT.
  int inputs(Mask thrown, float* inputs) {
    next = inputs;
    Mask seven = hand ^ thrown, grows = 0;
    std::pair<int, Mask> best{999, 0};
    int cut = NO_CUT;
    for (Split split : splits) {
      if (thrown & ~split.loose) continue;
      split.loose ^= thrown;
      best = min(best, {pack.points(split.loose), split.loose});
      cut = min(cut, pack.closing_score(split, cut_max));
    }
    auto [points, loose] = best;
    for (auto [group, outs, _] : wanted)
      if (!(group & (loose | thrown)) && count(group) > 2) grows |= outs;
    Exposure gives = thrown ? exposed[first(thrown)] : Exposure{};
    put(!thrown), put(pack.points(thrown)), put(gives.feeds_next), put(min(gives.feeds_next, 30));
    put(gives.feeds_others), put((thrown & pack.completing(seven)) != 0);
    put(supply.next_cost / 100), put(supply.life(low)), put(supply.life(pack.wilds)), put(points);
    for (int cards = 0; cards <= 7; cards++) put(count(loose) == cards);
    put(count(seven & pack.wilds)), put(cut != NO_CUT), put(cut == NO_CUT ? 0 : cut);
    put(min(count(loose & low), 1)), put(count(loose & low));
    put(supply.of(grows)[3]), put(supply.life(grows));
    one_card_on(seven, loose, cut == NO_CUT ? points : cut), loose_cards(loose), chinchon(seven);
    return cut;
  }

 private:
  float* next;
  void put(int value) { *next++ = value; }

  void one_card_on(Mask seven, Mask loose, int points) {
    constexpr int BY_CARDS_LEFT[] = {0, 2, 3, 3, 4};
    Few<Outcome, 8192> outcomes;
    for (auto [used, outs, two_melds] : plans) {
      Mask left = seven ^ used;
      if (used & ~seven || !left) continue;
      left ^= bit(*std::find_if(costliest.begin(), costliest.end(),
                                [&](int card) { return left & bit(card); }));
      int kind = count(left) == 1 && left & low ? 1 : BY_CARDS_LEFT[count(left)];
      outcomes.add({kind, left ? pack.points(left) : two_melds ? -10 : -25, outs});
    }
    if (count(loose) == 1) outcomes.add({1, 2, low});
    std::sort(outcomes.begin(), outcomes.end(), [](const Outcome& a, const Outcome& b) {
      return std::pair(a.kind, a.after) < std::pair(b.kind, b.after);
    });
    Figures sums[6] = {};
    Mask counted = 0;
    for (auto [kind, after, outs] : outcomes)
      if (after < points) {
        Figures figures = supply.of(outs & ~counted);
        sums[kind] += figures, sums[5] += (points - after) * figures, counted |= outs;
      }
    for (Figures figures : sums) put(figures[0]), put(figures[1]), put(figures[2]);
  }

  void loose_cards(Mask loose) {
    Want best{}, other{};
    for (Want half : halves) {
      if (half.group & ~loose) continue;
      if (!best.group) best = half;
      else if (!other.group && !(half.group & best.group)) other = half;
    }
    int shown = 0, lone = 0, lone_points = 0, hopeful = 0, lay_offs = 0, feeds = 0, reach = 0;
    int cost = 0;
    for (int card : costliest) {
      if (!(loose & bit(card))) continue;
      Mask outs = 0;
      for (Want half : halves)
        if (!(half.group & ~loose) && half.group & bit(card)) outs |= half.outs;
      int life = supply.life(outs);
      cost = pack.cost[card];
      if (shown++ < 5) put(cost), put(life);
      if (life < 30) lone++, lone_points += cost;
      hopeful += cost * life, lay_offs += cost * min(exposed[card].lays_off, 50);
      feeds += exposed[card].feeds_next, reach += exposed[card].reach;
    }
    while (shown++ < 5) put(0), put(0);
    put(cost), put(best.life), put(pack.points(best.group));
    put(other.life), put(pack.points(other.group)), put(best.life * other.life / 100);
    put((loose & low & ~best.group) != 0), put((loose & low & ~best.group & ~other.group) != 0);
    put(lone), put(lone_points), put(hopeful), put(lay_offs), put(feeds), put(reach);
  }

  void chinchon(Mask seven) {
    int ways[8] = {}, sums[8] = {};
    for (Mask run : long_runs) {
      int missing = count(run & ~seven), chance = 1000;
      EACH(card, run & ~seven) chance = chance * (supply.life(bit(card)) + 10) / 200;
      ways[missing] = 1, sums[missing] += min(chance, 2000);
    }
    for (int* figures : {ways, sums}) put(figures[1]), put(figures[2]), put(figures[3]);
  }
};
