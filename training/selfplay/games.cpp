// Whole games, fast enough to learn from. The functions at the end are called from Python.
#include "round.h"

// `pupils` has a bit for each seat that a pupil plays; the others follow the tips.
struct Terms { Rules rules; int seats, pupils; };

// How the first pupil stood at a deal, and its share of the win in the end.
struct Outlook { float format, seats, left, room[SEATS], won; };
static std::vector<Outlook> outlooks;
static std::vector<float> wins;
static std::vector<Points> scores;  // of each round that the engine checks, by seat number

// Gives the winners, or none if the first pupil was knocked out before the end.
static int play_game(const Terms& terms, bool studied) {
  Totals totals{&terms.rules};
  for (int seat = 0; seat < terms.seats; seat++)
    totals.players.add({seat, 0, bool(terms.rules.come_back)});
  int pupil = first(terms.pupils), starter = -1;
  size_t begun = outlooks.size();
  uint64_t key = chance();
  while (!totals.winners && (engine_shuffle || totals.seat_of(pupil) >= 0)) {
    do starter = (starter + 1) % terms.seats;
    while (totals.seat_of(starter) < 0);
    if (studied) {
      Standing standing(totals, totals.seat_of(pupil));
      outlooks.push_back({float(standing.format), float(standing.seats), float(standing.left)});
      std::copy_n(standing.room, SEATS, outlooks.back().room);
    }
    Round round{Table{totals}, totals.seat_of(starter), terms.pupils, ++key, studied};
    round.deal(), round.play_out();
    if (engine_shuffle) {
      Points& row = scores.emplace_back();
      for (int seat = 0; seat < totals.players.size; seat++)
        row[totals.players.items[seat].number] = round.points[seat];
    }
    totals = totals.after(round.points, round.chinchon);
  }
  wins.push_back(chance_of_winning(totals, pupil));
  while (begun < outlooks.size()) outlooks[begun++].won = wins.back();
  return totals.winners;
}

extern "C" {

void sizes(int* found) {
  for (int size : {INPUTS, WIDE, NARROW, HEADS, TELLS}) *found++ = size;
}

void teach(const float* new_weights, const double* new_tells, const double* new_odds) {
  std::memcpy(&weights, new_weights,
              sizeof weights.first + sizeof weights.second + sizeof weights.last);
  std::copy_n(new_tells, TELLS, tells), std::memcpy(odds, new_odds, sizeof odds);
}

void play(uint64_t seed, const Terms* terms, int games, int studied) {
  chance.seed(seed);
  wins.clear(), lessons.clear(), pairs.clear(), outlooks.clear();
  std::fill_n(tells_held, TELLS, 0), std::fill_n(tells_expected, TELLS, 0);
  for (int game = 0; game < games; game++) play_game(terms[game], studied);
}

int record(const Terms* terms, decltype(engine_shuffle) shuffle) {
  decisions.clear(), scores.clear();
  engine_shuffle = shuffle;
  int winners = play_game(*terms, false);
  engine_shuffle = nullptr;
  return winners;
}

// What the last `play` or `record` wrote down; each gives its number of rows.
int wins_found(const void** rows) { return *rows = wins.data(), wins.size(); }
int lessons_found(const void** rows) { return *rows = lessons.data(), lessons.size(); }
int pairs_found(const void** rows) { return *rows = pairs.data(), pairs.size() / 2; }
int outlooks_found(const void** rows) { return *rows = outlooks.data(), outlooks.size(); }
int tells_held_found(const void** rows) { return *rows = tells_held, TELLS; }
int tells_expected_found(const void** rows) { return *rows = tells_expected, TELLS; }
int decisions_found(const void** rows) { return *rows = decisions.data(), decisions.size(); }
int scores_found(const void** rows) { return *rows = scores.data(), scores.size(); }
}
