// The network's inputs for one hand of seven: prospects.py of the expert.
#pragma once
#include "supply.h"

constexpr int PROSPECTS = 84, INPUTS = SITUATION + PROSPECTS;

struct Prospects {
  struct Want { Hand group; Mask outs; int life; };
  struct Plan { Hand used; Mask outs; bool two_melds; };
  struct Outcome { int kind, after; Mask outs; };
  const Pack& pack;
  const Rules& rules;
  Supply supply;
  Hand hand;
  Mask low;
  std::array<Mask, 3> refused;
  Few<Hand, 8> costliest;
  Exposure exposed[CARDS];
  Splits splits;
  Few<Want, 512> wanted, halves;
  Few<Plan, 8192> plans;
  Few<Mask, 24> long_runs;

  Prospects(const Reading& reading, Hand hand)
      : pack(reading.pack), rules(reading.table.rules), supply(reading, hand), hand(hand),
        low(up_to(rules.cut_max)), splits(hand, pack, rules) {
    EACH(card, hand) costliest.add(bit(card)), exposed[card] = exposure(card, reading, supply);
    EACH(card, seconds(hand)) costliest.add(Hand(bit(card)) << 64);
    std::sort(costliest.begin(), costliest.end(), [&](Hand a, Hand b) {
      return std::pair(pack.cost[card_of(a)], a) > std::pair(pack.cost[card_of(b)], b);
    });
    find_wants();
    for (auto [group, outs, _] : wanted) {
      if (count(group) == 2) halves.add({group, outs, supply.life(outs)});
      plans.add({group, outs, false});
      for (Hand meld : splits.melds)
        if (holds(without(hand, group), meld)) plans.add({joined(group, meld), outs, true});
    }
    std::sort(halves.begin(), halves.end(), [](const Want& a, const Want& b) {
      return std::pair(a.life, a.group) > std::pair(b.life, b.group);
    });
    const Seen& rival = reading.rival(0);
    refused = pack.around(rival.passed | rival.thrown | rival.last_thrown);
    for (Mask run : pack.chinchones)
      if (count(run & hand) >= 4) long_runs.add(run);
  }

  // Gives the score of a cut with these cards, or NO_CUT.
  int inputs(Mask thrown, float* inputs) {
    next = inputs;
    Hand seven = without(hand, thrown);
    auto [loose, points, cut] = splits.least(thrown);
    Mask grows = 0;
    for (auto [group, outs, _] : wanted)
      if (holds(without(seven, loose), group) && count(group) > 2) grows |= outs;
    Exposure gives = thrown ? exposed[first(thrown)] : Exposure{};
    put(!thrown), put(pack.points(thrown)), put(gives.feeds_next), put(min(gives.feeds_next, 30));
    put(gives.feeds_others), put(gives.joins_next), put(gives.joins);
    for (Mask kind : {pack.completing(hand), low, refused[0], refused[1], pack.wilds})
      put((thrown & kind) != 0);
    put(supply.next_cost / 100), put(supply.life(low)), put(supply.life(pack.wilds)), put(points);
    for (int cards = 0; cards <= 7; cards++) put(count(loose) == cards);
    put(pack.wilds_in(seven)), put(cut != NO_CUT), put(cut == NO_CUT ? 0 : cut);
    put((loose & low) != 0), put(count(loose & with_twins(low)));
    put(supply.of(grows)[3]), put(supply.life(grows));
    one_card_on(seven, loose, cut == NO_CUT ? points : cut), loose_cards(loose), chinchon(seven);
    return cut;
  }

 private:
  float* next;
  void put(int value) { *next++ = value; }
  static int card_of(Hand one) { return first(Mask(one) | seconds(one)); }
  Mask up_to(int cost) const { return COLUMN * (bit(cost) - 1) & ~pack.wilds; }

  Hand less_costliest(Hand cards) const {
    return cards ^ *std::find_if(costliest.begin(), costliest.end(),
                                 [&](Hand card) { return cards & card; });
  }

  void find_wants() {
    Mask near = pack.completing(hand);
    if (hand & pack.wilds)
      for (Mask cards : pack.around(hand)) near |= cards;
    EACH(card, near & without(pack.mask, hand) & ~pack.wilds) {
      Melds melds;
      Mask kindred = COLUMN << card % 12 | ROW << card / 12 * 12 | pack.wilds;
      pack.melds(joined(hand & with_twins(kindred), bit(card)), melds);
      for (Hand meld : melds) {
        if (!(meld & bit(card))) continue;
        Hand group = without(meld, bit(card));
        Want* want = wanted.begin();
        while (want != wanted.end() && want->group != group) want++;
        if (want == wanted.end()) wanted.add({group, 0, 0});
        want->outs |= bit(card);
      }
    }
  }

  void one_card_on(Hand seven, Hand loose, int points) {
    constexpr int BY_CARDS_LEFT[] = {0, 2, 3, 3, 4};
    Few<Outcome, 8192> outcomes;
    for (auto [used, outs, two_melds] : plans) {
      if (!holds(seven, used) || used == seven) continue;
      Hand left = less_costliest(without(seven, used));
      int after = left ? pack.points(left) : two_melds ? -10 : -25;
      bool cuts = left && may_stay_loose(left, after, rules);
      if (after < points) outcomes.add({cuts ? 1 : BY_CARDS_LEFT[count(left)], after, outs});
    }
    if (count(loose) == 1 || (loose && rules.cut_sum))
      if (int rest = pack.points(less_costliest(loose)); rest < rules.cut_max)
        outcomes.add({1, min(rest + 2, rules.cut_max), up_to(rules.cut_max - rest)});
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

  void loose_cards(Hand loose) {
    Want best{}, other{};
    for (Want half : halves) {
      if (half.group & ~loose) continue;
      if (!best.group) best = half;
      else if (!other.group && !(half.group & best.group)) other = half;
    }
    int shown = 0, lone = 0, lone_points = 0, hopeful = 0, lay_offs = 0, feeds = 0, reach = 0;
    int cost = 0, joins = 0, best_join = 0;
    for (Hand one : costliest) {
      if (!(loose & one)) continue;
      int card = card_of(one);
      Mask outs = 0;
      for (Want half : halves)
        if (!(half.group & ~loose) && half.group & bit(card)) outs |= half.outs;
      int life = supply.life(outs);
      cost = pack.cost[card];
      if (shown++ < 5) put(cost), put(life);
      if (life < 30) lone++, lone_points += cost;
      hopeful += cost * life, lay_offs += cost * min(exposed[card].lays_off, 50);
      feeds += exposed[card].feeds_next, reach += exposed[card].reach;
      joins += cost * min(exposed[card].joins, 150);
      best_join = max(best_join, exposed[card].joins);
    }
    while (shown++ < 5) put(0), put(0);
    put(cost), put(best.life), put(pack.points(best.group));
    put(other.life), put(pack.points(other.group)), put(best.life * other.life / 100);
    put((loose & low & ~best.group) != 0), put((loose & low & ~best.group & ~other.group) != 0);
    put(lone), put(lone_points), put(hopeful), put(lay_offs), put(feeds), put(reach);
    put(joins), put(best_join);
  }

  void chinchon(Mask seven) {
    int ways[8] = {}, sums[8] = {}, open[8] = {};
    for (Mask run : long_runs) {
      int missing = count(run & ~seven), chance = 1000, free = 100;
      if (missing > 3) continue;
      EACH(card, run & ~seven) {
        chance = chance * (supply.lives[card] + 10) / 200;
        free = free * supply.free[card] / 100;
      }
      ways[missing] = 1, sums[missing] += min(chance, 2000), open[missing] += free;
    }
    for (int* figures : {ways, sums, open}) put(figures[1]), put(figures[2]), put(figures[3]);
  }
};
