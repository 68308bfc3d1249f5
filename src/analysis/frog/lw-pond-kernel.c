#include "analysis/frog/lw-pond-kernel.h"

#include "core/lw-cpu.h"

#if LW_CPU_X86
#include <immintrin.h>
#define TARGET_BMI2 __attribute__ ((target ("bmi,bmi2,popcnt")))
#endif

/* Each step waits on the last, so several plays take turns and fill each other's waits. */
#define N_LANES 4
#define STEPS_BETWEEN_CHECKS 16384
/* Clearing this many stances in bulk costs about as much as retracing one step. */
#define STANCES_PER_STEP 128
/* A linear congruential generator is the cheapest there is, and only its high bits are used. */
#define LCG_MULTIPLIER G_GUINT64_CONSTANT (0xd1342543de82ef95)

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))

G_STATIC_ASSERT (LW_GRAPH_STANCE_SIZE == 16);

typedef struct
{
  guint64 random;
  guint32 *top;       /* of the undo stack of links: where the frog is */
  guint16 *unvisited; /* for each stance, a bit for each pose */
  gsize left;         /* steps until it gives up */
  guint32 *visits;    /* the link that each step set out from, indexed by `left` */
  guint32 *stack;
} Lane;

typedef guint (*CountFunc) (guint64 bits);
/* The position of the set bit with `rank` others below it. With no bits set, any under 64. */
typedef guint (*SelectFunc) (guint64 bits, guint rank);

/* `lane->left` says how much of the last play there is to forget. */
static void
start_play (Lane *lane, const LwPondGraph *graph, guint64 seed, guint64 index, guint patience)
{
  if (lane->top == NULL || graph->n_stances / STANCES_PER_STEP <= patience - lane->left)
    memcpy (lane->unvisited, graph->members, graph->n_stances * sizeof *lane->unvisited);
  else
    for (gsize i = lane->left; i < patience; i++)
      for (LwFoot foot = 0; foot < LW_N_FEET; foot++)
        {
          guint stance = graph->poses[lane->visits[i] & LW_GRAPH_POSE_MASK].stances[foot];

          lane->unvisited[stance] = graph->members[stance];
        }

  lane->random = lw_random_stream (seed, index).state;
  lane->left = patience;
  lane->top = lane->stack;
  *lane->top = graph->start;
}

/* Marks the pose as visited, and returns which of its steps lead somewhere new. */
ALWAYS_INLINE guint64
visit (guint16 *unvisited, const LwGraphPose *pose)
{
  gsize a = pose->stances[0], b = pose->stances[1], c = pose->stances[2], d = pose->stances[3];
  guint64 fresh = unvisited[a] | (guint64) unvisited[b] << 16 | (guint64) unvisited[c] << 32 |
                  (guint64) unvisited[d] << 48;

  fresh &= pose->steps;
  unvisited[a] = fresh;
  unvisited[b] = fresh >> 16;
  unvisited[c] = fresh >> 32;
  unvisited[d] = fresh >> 48;
  return fresh;
}

/* Steps or undoes with no branch, since neither choice could be predicted. Returns the new link. */
ALWAYS_INLINE guint32
take_step (Lane *lane, const LwGraphPose *poses, const guint32 *links, CountFunc count,
           SelectFunc select)
{
  guint32 *top = lane->top, here = *top;
  const LwGraphPose *pose = &poses[here & LW_GRAPH_POSE_MASK];
  guint64 fresh = visit (lane->unvisited, pose), nearer = fresh & pose->nearer;
  /* Every step has a ticket, and then the nearer ones have more. */
  guint64 n_fresh = count (fresh), n_nearer = count (nearer);
  guint64 random = lane->random = lane->random * LCG_MULTIPLIER + 1;
  guint64 ticket = (random >> 32) * (n_fresh + (LW_NEARER_WEIGHT - 1) * n_nearer) >> 32;
  /* A first ticket makes this wrap round, so the lesser of the two is the rank either way. */
  guint64 extra = (guint32) (ticket - n_fresh) / (LW_NEARER_WEIGHT - 1);
  guint step = select (fresh & (nearer | -(guint64) (ticket < n_fresh)), MIN (ticket, extra));

  lane->visits[--lane->left] = here;
  top[1] = links[lw_graph_pose_find_link (pose, step)];
  top += (gssize) (fresh != 0) * 2 - 1;
  lane->top = top;
  __builtin_prefetch (&poses[*top & LW_GRAPH_POSE_MASK]);
  return *top;
}

ALWAYS_INLINE gboolean
play_lanes (const LwPondGraph *graph, const LwPondPlays *plays, guint64 *wins,
            const LwCancel *cancel, CountFunc count, SelectFunc select)
{
  /* By then a play has been to every pose and back, so it has won. */
  guint patience = MIN (plays->patience, 2 * graph->n_poses), room = patience + 2;
  g_autofree guint16 *unvisited = g_new (guint16, N_LANES * graph->n_stances);
  g_autofree guint32 *stacks = g_new (guint32, 2 * N_LANES * room);
  const LwGraphPose *poses = graph->poses;
  const guint32 *links = graph->links;
  guint64 started = 0, unchecked = 0;
  Lane lanes[N_LANES] = { 0 }, *end = lanes;

  for (; started < MIN (plays->count, N_LANES); started++, end++)
    {
      end->unvisited = unvisited + started * graph->n_stances;
      end->stack = stacks + 2 * started * room;
      end->visits = end->stack + room;
      start_play (end, graph, plays->seed, plays->first + started, patience);
    }

  while (end > lanes)
    for (Lane *lane = lanes; lane < end; lane++)
      {
        guint32 distance = take_step (lane, poses, links, count, select) >> LW_GRAPH_POSE_BITS;

        /* A play is over at the fly, and as soon as the fly is further than the steps left. */
        if (G_LIKELY (distance - 1 < lane->left))
          continue;

        *wins += distance == 0;
        unchecked += patience - lane->left;
        if (unchecked >= STEPS_BETWEEN_CHECKS)
          {
            if (lw_cancel_requested (cancel))
              return FALSE;
            unchecked = 0;
          }
        if (started == plays->count)
          *lane = *--end;
        else
          start_play (lane, graph, plays->seed, plays->first + started++, patience);
      }
  return TRUE;
}

ALWAYS_INLINE guint
count_portably (guint64 bits)
{
  bits -= bits >> 1 & G_MAXUINT64 / 3;
  bits = (bits & G_MAXUINT64 / 5) + (bits >> 2 & G_MAXUINT64 / 5);
  return ((bits + (bits >> 4)) & G_MAXUINT64 / 17) * (G_MAXUINT64 / 255) >> 56;
}

ALWAYS_INLINE guint
select_portably (guint64 bits, guint rank)
{
  /* The first few are taken without a branch, and few ranks are higher. */
  bits &= bits - (rank > 0);
  bits &= bits - (rank > 1);
  bits &= bits - (rank > 2);
  for (; rank > 3; rank--)
    bits &= bits - 1;
  return __builtin_ctzll (bits | G_GUINT64_CONSTANT (1) << 63);
}

static gboolean
play_portably (const LwPondGraph *graph, const LwPondPlays *plays, guint64 *wins,
               const LwCancel *cancel)
{
  return play_lanes (graph, plays, wins, cancel, count_portably, select_portably);
}

#if LW_CPU_X86
TARGET_BMI2 static inline guint
count_with_bmi2 (guint64 bits)
{
  return __builtin_popcountll (bits);
}

TARGET_BMI2 static inline guint
select_with_bmi2 (guint64 bits, guint rank)
{
  return _tzcnt_u64 (_pdep_u64 (G_GUINT64_CONSTANT (1) << rank, bits)) % 64;
}

TARGET_BMI2 static gboolean
play_with_bmi2 (const LwPondGraph *graph, const LwPondPlays *plays, guint64 *wins,
                const LwCancel *cancel)
{
  return play_lanes (graph, plays, wins, cancel, count_with_bmi2, select_with_bmi2);
}
#endif

const LwPondKernel *
lw_pond_kernels_list (void)
{
  static const LwPondKernel kernels[] = {
#if LW_CPU_X86
    { "bmi2", play_with_bmi2 },
#endif
    { "portable", play_portably },
    { NULL, NULL },
  };

  return LW_CPU_X86 && !lw_cpu_supports (LW_CPU_AVX2) ? kernels + 1 : kernels;
}

const LwPondKernel *
lw_pond_kernels_choose (void)
{
  const char *wanted = g_getenv ("LEVELWRIGHT_KERNEL");
  const LwPondKernel *kernel = lw_pond_kernels_list ();

  /* These are the names that ask tables, too, for code that any CPU can run. */
  if (wanted != NULL &&
      (g_ascii_strcasecmp (wanted, "portable") == 0 || g_ascii_strcasecmp (wanted, "plain") == 0))
    while (kernel[1].name != NULL)
      kernel++;
  return kernel;
}
