/* bench-editor.c: edits a table in the real window, and times the main thread against one frame.
 * Usage: bench-editor FILE   It needs a display, and a home folder that it may write drafts in. */
#include <stdio.h>
#include <time.h>

#include "core/lw-random.h"
#include "editor/lw-window.h"

#define N_EDITS 60
#define FIGURE_TARGET_MS 50.0
#define HOLD_TARGET_MS 16.0
/* After each first figure, results keep coming for this long before the next edit. */
#define WATCH_TIME (250 * G_TIME_SPAN_MILLISECOND)
#define REST_SECONDS 3

typedef struct
{
  LwDocument *document;
  GArray *holds, *figures; /* milliseconds */
  gint64 painted;          /* when a frame with the current level's figure was first done */
} Bench;

static void
note_since (GArray *times, gint64 start, gint64 end)
{
  double milliseconds = (double) (end - start) / G_TIME_SPAN_MILLISECOND;

  g_array_append_val (times, milliseconds);
}

/* One turn of the main loop, layout and painting included. */
static void
turn (Bench *self)
{
  gint64 start = g_get_monotonic_time ();

  if (g_main_context_iteration (NULL, FALSE))
    note_since (self->holds, start, g_get_monotonic_time ());
  else
    g_usleep (200);
}

static void
after_paint (GdkFrameClock *clock, Bench *self)
{
  if (self->painted == 0 &&
      lw_document_get_rating (self->document, lw_document_get_level (self->document)) != NULL)
    self->painted = g_get_monotonic_time ();
}

static void
edit_and_watch (Bench *self, const LwLevel *original, LwRandom *random)
{
  g_autoptr (LwLevel) level = lw_level_copy (original);

  for (int i = 0; i < 2; i++)
    lw_level_remove_piece (level, lw_random_below (random, level->n_pieces));

  gint64 start = g_get_monotonic_time ();
  self->painted = 0;
  lw_document_edit_level (self->document, level, "Erase", NULL);
  note_since (self->holds, start, g_get_monotonic_time ());
  while (self->painted == 0)
    turn (self);
  note_since (self->figures, start, self->painted);
  while (g_get_monotonic_time () < self->painted + WATCH_TIME)
    turn (self);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *what, GArray *times, double target)
{
  g_array_sort (times, compare_times);

  double worst = g_array_index (times, double, times->len - 1);
  printf ("%s: median %.1f ms, 99th percentile %.1f ms, worst of %u %.1f ms (%.2f of %.0f ms)\n",
          what, g_array_index (times, double, times->len / 2),
          g_array_index (times, double, times->len * 99 / 100), times->len, worst, worst / target,
          target);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Returns the CPU seconds that the whole process used meanwhile. */
static double
rest (void)
{
  clock_t start = clock ();
  gboolean over = FALSE;

  g_timeout_add_once (REST_SECONDS * 1000, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

/* A view may go on with work of its own for a while after the figures have settled. */
static double
settle (Bench *self)
{
  while (lw_document_get_study (self->document) == NULL || !lw_document_is_settled (self->document))
    turn (self);
  for (int tries = 0; tries < 10 && rest () > 0.1; tries++)
    ;
  return rest ();
}

static void
measure (gpointer application)
{
  LwWindow *window = LW_WINDOW (gtk_application_get_windows (application)->data);
  g_autoptr (GArray) holds = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) figures = g_array_new (FALSE, FALSE, sizeof (double));
  Bench self = { lw_window_get_document (window), holds, figures, 0 };
  LwRandom random = lw_random_stream (1, 0);

  settle (&self);
  g_array_set_size (holds, 0);

  g_autoptr (LwLevel) original = lw_level_ref (lw_document_get_level (self.document));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (after_paint), &self);

  for (int i = 0; i < N_EDITS; i++)
    edit_and_watch (&self, original, &random);
  g_signal_handler_disconnect (clock, handler);

  printf ("%s, %u tiles, drawn by %s\n", lw_level_get_title (original), original->n_pieces,
          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  report ("From an edit to its figure on screen", figures, FIGURE_TARGET_MS);
  report ("Main thread held", holds, HOLD_TARGET_MS);
  printf ("CPU used in %d idle seconds: %.4f s\n", REST_SECONDS, settle (&self));
  lw_window_end (window, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (LwApplication) application = lw_application_new ();

  if (argc != 2)
    {
      fputs ("Usage: bench-editor FILE\n", stderr);
      return 2;
    }

  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_idle_add_once (measure, application);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
