/* lw-analysers.c: the list of analysers. */
#include "analysis/lw-analyser.h"

extern const LwAnalyser lw_mahjong_analyser __attribute__ ((weak));
extern const LwAnalyser lw_frog_analyser __attribute__ ((weak));
extern const LwAnalyser lw_deck_analyser __attribute__ ((weak));

static const LwAnalyser *const analysers[] = { &lw_mahjong_analyser, &lw_frog_analyser,
                                               &lw_deck_analyser };

const LwAnalyser *
lw_analysers_find (const LwKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (analysers); i++)
    if (analysers[i] != NULL && analysers[i]->kind == kind)
      return analysers[i];
  return NULL;
}
