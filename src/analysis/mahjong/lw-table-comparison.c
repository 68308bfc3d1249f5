#include "analysis/mahjong/lw-table-comparison.h"

#include "analysis/lw-runner.h"
#include "analysis/mahjong/lw-table-effort.h"
#include "analysis/mahjong/lw-table-study.h"

#include <math.h>

/* Every figure gets a turn in each round, and each round doubles its trials. */
#define N_ROUNDS 11
#define FIRST_PLAYS 64
#define FIRST_DEALS 4
/* A figure stops growing at this much effort in dealing and playing, or work in solving. */
#define MAX_EFFORT 10000000
#define MAX_SOLVER_WORK 50000000

/* One figure being sampled. Its trials are numbered as a rating's are, so the two agree. */
typedef struct
{
  LwDeal deal;
  LwPlayer player;
  LwTableEngine *engine;
  guint64 effort; /* of one trial; 0 if no deal was found */
  LwTally tally;
  LwTableVerdicts verdicts;
} Sampler;

typedef struct
{
  const LwTableStudy *table;
  const LwWork *work;
  Sampler samplers[LW_TABLE_N_DEALS * LW_TABLE_N_PLAYERS];
  guint n_samplers;
  guint round;
  LwTableComparison result;
} Comparer;

static void
comparer_clear (Comparer *self)
{
  for (guint i = 0; i < self->n_samplers; i++)
    lw_table_engine_free (self->samplers[i].engine);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparer, comparer_clear)

static LwShare
without_figure (LwShareState state)
{
  return (LwShare){ .state = state, .ratio = NAN, .low = NAN, .high = NAN };
}

static LwShare
exactly (double ratio)
{
  return (LwShare){ .state = LW_SHARE_EXACT, .ratio = ratio, .low = ratio, .high = ratio };
}

static LwShare
sampled (guint64 count, guint64 trials)
{
  LwShare share = { LW_SHARE_SAMPLED, count, trials, .ratio = (double) count / (double) trials };

  lw_wilson_interval (count, trials, &share.low, &share.high);
  return share;
}

static void
fill_row (LwTableComparisonRow *row, LwShare wins, LwShare unwinnable)
{
  for (LwPlayer player = 0; player < LW_TABLE_N_PLAYERS; player++)
    row->wins[player] = wins;
  row->unwinnable = unwinnable;
}

static void
add_sampler (Comparer *self, LwDeal deal, LwPlayer player)
{
  self->result.rows[deal].wins[player] = without_figure (LW_SHARE_PENDING);
  self->samplers[self->n_samplers++] = (Sampler){
    .deal = deal,
    .player = player,
    .engine = lw_table_study_make_engine (self->table, deal, player),
  };
}

/* Fills in what is known already, and sets up samplers for the rest. */
static void
plan_row (Comparer *self, LwDeal deal)
{
  LwTableComparisonRow *row = &self->result.rows[deal];
  const LwTableStudy *table = self->table;
  const LwTablePath *verdict = NULL;

  if (table != NULL)
    verdict = deal == LW_DEAL_FIXED ? table->fixed : table->clearing;

  LwShare blank = without_figure (verdict != NULL ? LW_SHARE_UNKNOWN : LW_SHARE_ABSENT);

  fill_row (row, blank, blank);
  if (verdict == NULL || (verdict->base.status == LW_PATH_UNKNOWN && deal != LW_DEAL_FIXED))
    return;
  if (verdict->base.status == LW_PATH_IMPOSSIBLE)
    {
      fill_row (row, exactly (0), exactly (1));
      return;
    }

  if (verdict->base.status == LW_PATH_SOLVED)
    fill_row (row, exactly (1), exactly (0));
  add_sampler (self, deal, LW_PLAYER_RANDOM);
  add_sampler (self, deal, LW_PLAYER_GREEDY);
  if (deal == LW_DEAL_SHUFFLE || deal == LW_DEAL_BACKWARD)
    {
      add_sampler (self, deal, LW_PLAYER_PERFECT);
      row->unwinnable = without_figure (LW_SHARE_PENDING);
    }
}

static guint64
count_deals (const LwTableVerdicts *verdicts)
{
  return verdicts->solved + verdicts->impossible + verdicts->undecided;
}

/* How many trials a sampler should have after this round. */
static guint64
get_goal (const Comparer *self, const Sampler *sampler, guint64 first_round)
{
  return MIN (first_round << self->round, MAX_EFFORT / sampler->effort + 1);
}

static void
play_more (const Comparer *self, Sampler *sampler)
{
  guint64 played = sampler->tally.plays, goal = get_goal (self, sampler, FIRST_PLAYS);

  if (played < goal && sampler->tally.abandoned == 0)
    lw_table_engine_play (sampler->engine, self->work->seed, played, goal - played, &sampler->tally,
                          self->work->cancel);
}

static void
solve_more (const Comparer *self, Sampler *sampler)
{
  LwTableVerdicts *verdicts = &sampler->verdicts;

  while (count_deals (verdicts) < get_goal (self, sampler, FIRST_DEALS) && !verdicts->abandoned &&
         verdicts->work < MAX_SOLVER_WORK)
    if (!lw_table_study_judge (self->table, sampler->engine, self->work->seed,
                               count_deals (verdicts), FIRST_DEALS, verdicts, self->work->cancel))
      return;
}

static void
take_turn (guint index, guint thread, gpointer data)
{
  Comparer *self = data;
  Sampler *sampler = &self->samplers[index];
  const LwTableBoard *board = self->table->shape->board;
  LwTableRules rules = { sampler->deal, sampler->player, self->table->rules.faces,
                         self->table->rules.copies };

  if (self->round == 0)
    sampler->effort =
        lw_table_estimate_effort (board->tiles, board->n_tiles, &rules, self->work->cancel);
  if (sampler->effort == 0)
    return;
  if (sampler->player == LW_PLAYER_PERFECT)
    solve_more (self, sampler);
  else
    play_more (self, sampler);
}

static void
collect (Comparer *self, const Sampler *sampler)
{
  LwTableComparisonRow *row = &self->result.rows[sampler->deal];
  const LwTableVerdicts *verdicts = &sampler->verdicts;

  if (sampler->effort == 0 || sampler->tally.abandoned > 0 || verdicts->abandoned)
    fill_row (row, without_figure (LW_SHARE_UNKNOWN), without_figure (LW_SHARE_UNKNOWN));
  else if (row->wins[sampler->player].state == LW_SHARE_UNKNOWN)
    return;
  else if (sampler->player != LW_PLAYER_PERFECT)
    row->wins[sampler->player] = sampled (sampler->tally.wins, sampler->tally.plays);
  else
    {
      row->wins[LW_PLAYER_PERFECT] = sampled (verdicts->solved, count_deals (verdicts));
      row->unwinnable = sampled (verdicts->impossible, count_deals (verdicts));
      row->undecided = verdicts->undecided;
    }
}

LwTableComparison *
lw_table_compare (const LwStudy *study, const LwWork *work)
{
  g_return_val_if_fail (study->level->kind == &lw_mahjong_kind, NULL);

  g_auto (Comparer) self = { .table = study->engine, .work = work };
  LwWork quiet = lw_work_part (work, work->seed, work->threads);

  for (LwDeal deal = 0; deal < LW_TABLE_N_DEALS; deal++)
    plan_row (&self, deal);

  for (; self.round < N_ROUNDS && self.n_samplers > 0; self.round++)
    {
      lw_work_publish (work, g_memdup2 (&self.result, sizeof self.result), g_free);
      if (!lw_runner_for (&quiet, self.n_samplers, take_turn, &self) || lw_work_cancelled (work))
        return NULL;
      for (guint i = 0; i < self.n_samplers; i++)
        collect (&self, &self.samplers[i]);
      lw_work_progress (work, (double) (2u << self.round) / (1u << N_ROUNDS));
    }
  return g_memdup2 (&self.result, sizeof self.result);
}
