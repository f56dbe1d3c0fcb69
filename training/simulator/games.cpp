// Whole games, fast enough to learn from. The functions at the end are called from Python.
#include <cstring>

#include "round.h"

struct Outlook { float seats, room[4], won; };
static std::vector<Outlook> outlooks;

// Gives the share of the win that went to seat 0, which is always a pupil's.
static double play_game(Rules rules, int seats, int pupils, bool studied) {
  Table table{rules, &pack_of(rules), seats};
  size_t begun = outlooks.size();
  uint64_t key = chance();
  for (int starter = key % seats;; starter = (starter + 1) % seats) {
    Outlook& outlook = outlooks.emplace_back(Outlook{float(seats)});
    for (int seat = 0; seat < seats; seat++) outlook.room[seat] = rules.limit - table.totals[seat];
    Round round{table, starter, pupils, ++key, studied};
    round.deal(), round.play_out();
    bool ended = round.chinchon >= 0;
    double won = ended ? round.chinchon == 0 : chance_of_winning(table, 0, round.scores);
    for (int seat = 0; seat < seats; seat++)
      ended |= (table.totals[seat] += round.scores[seat]) >= rules.limit;
    if (ended) {
      while (begun < outlooks.size()) outlooks[begun++].won = won;
      return won;
    }
  }
}

static int any_of(std::initializer_list<int> values) {
  return values.begin()[chance() % values.size()];
}

extern "C" {

void sizes(int* found) {
  for (int size : {INPUTS, WIDE, NARROW, HEADS, TELLS}) *found++ = size;
}

void teach(const float* new_weights, const double* new_tells, const double* new_odds) {
  std::memcpy(&weights, new_weights,
              sizeof weights.first + sizeof weights.second + sizeof weights.last);
  std::copy_n(new_tells, TELLS, tells), std::copy_n(new_odds, 3, odds);
}

// `house` is the share of games under other rules, and `mixed` of those with several pupils.
double play(uint64_t seed, int games, double house, double mixed, int studied) {
  chance.seed(seed);
  lessons.clear(), pairs.clear(), outlooks.clear();
  std::fill_n(tells_held, TELLS, 0), std::fill_n(tells_expected, TELLS, 0);
  double won = 0;
  for (int game = 0; game < games; game++) {
    Rules rules{40, 0, 100, 3, false, true};
    int seats = 4;
    if (uniform() < house) {
      rules = {any_of({40, 48}),     any_of({0, 0, 1, 2}), any_of({100, 100, 70, 50}),
               any_of({3, 3, 4, 5}), any_of({0, 0, 1}),    any_of({1, 1, 0})};
      seats = any_of({2, 3, 4});
    }
    won += play_game(rules, seats, uniform() < mixed ? chance() % 16 | 1 : 1, studied);
  }
  return won / games;
}

// What the last `play` wrote down; each gives its number of rows.
int lessons_found(const void** rows) { return *rows = lessons.data(), lessons.size(); }
int pairs_found(const void** rows) { return *rows = pairs.data(), pairs.size() / 2; }
int outlooks_found(const void** rows) { return *rows = outlooks.data(), outlooks.size(); }
int tells_held_found(const void** rows) { return *rows = tells_held, TELLS; }
int tells_expected_found(const void** rows) { return *rows = tells_expected, TELLS; }

// The network's inputs for a position from the engine, to check that the two agree.
void describe(const int64_t* position, float* inputs) {
  auto next = [&] { return *position++; };
  Rules rules{int(next()), int(next()), int(next()), int(next()), int(next()), int(next())};
  Table table{rules, &pack_of(rules), int(next())};
  for (int seat = 0; seat < table.seats; seat++) table.totals[seat] = next();
  table.fresh = table.pack->mask;
  for (int turns = next(); turns; turns--) {
    int seat = next(), offered = next(), took = next(), threw = next();
    table.note(seat, offered, took, threw);
    table.pile = took ? table.pile & ~bit(offered) : table.pile | bit(offered);
    if (next()) table.note_reshuffle(table.pile), table.pile = 0;
  }
  int seat = next();
  table.hands[seat] = next(), table.pile = next(), table.stock_size = next();
  Reading reading(table, seat);
  reading.situation(inputs);
  Mask hand = next();
  Prospects(reading, hand).inputs(next(), inputs + SITUATION);
}
}
