/* bench-editor.c: edits a table in the real window, and times the main thread against one frame.
 * Usage: bench-editor FILE   It needs a display, and a home folder that it may write drafts in. */
#include <stdio.h>
#include <time.h>

#include "core/lw-random.h"
#include "editor/canvas/lw-grid-view.h"
#include "editor/lw-window.h"

#define N_EDITS 60
#define FIGURE_TARGET_MS 50.0
#define HOLD_TARGET_MS 16.0
/* After each first figure, results keep coming for this long before the next edit. */
#define WATCH_TIME (250 * G_TIME_SPAN_MILLISECOND)
#define REST_SECONDS 3
#define N_STROKES 8
/* A quick hand: a pointer event for each frame, and a new tile on every fourth. */
#define MOTION_TIME (16 * G_TIME_SPAN_MILLISECOND)
#define MOTIONS_PER_TILE 4
#define STROKE_TILES 8

typedef struct
{
  LwDocument *document;
  /* Milliseconds. The last two part the processor time of each turn of the main loop. */
  GArray *figures, *holds, *own, *rendering;
  gint64 edited;     /* when the level changed, until a frame with its figure is done; else 0 */
  gint64 frame_time; /* the processor time of this turn's frame */
} Bench;

static void
note_since (GArray *times, gint64 start, gint64 end)
{
  double milliseconds = (double) (end - start) / G_TIME_SPAN_MILLISECOND;

  g_array_append_val (times, milliseconds);
}

static gint64
get_thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

/* One turn of the main loop, layout and painting included. */
static void
turn (Bench *self)
{
  gint64 start = g_get_monotonic_time (), used = get_thread_time ();

  self->frame_time = 0;
  if (!g_main_context_iteration (NULL, FALSE))
    {
      g_usleep (200);
      return;
    }
  note_since (self->holds, start, g_get_monotonic_time ());
  note_since (self->own, used + self->frame_time, get_thread_time ());
  if (self->frame_time > 0)
    note_since (self->rendering, 0, self->frame_time);
}

static void
watch (Bench *self, gint64 duration)
{
  gint64 end = g_get_monotonic_time () + duration;

  while (g_get_monotonic_time () < end)
    turn (self);
}

static void
before_paint (GdkFrameClock *clock, Bench *self)
{
  self->frame_time -= get_thread_time ();
}

static void
after_paint (GdkFrameClock *clock, Bench *self)
{
  self->frame_time += get_thread_time ();
  if (self->edited != 0 &&
      lw_document_get_rating (self->document, lw_document_get_level (self->document)) != NULL)
    {
      note_since (self->figures, self->edited, g_get_monotonic_time ());
      self->edited = 0;
    }
}

/* Input is handled inside the main loop, as an event would be. */
typedef struct
{
  Bench *bench;
  const LwLevel *level; /* an edit; or else the pointer: */
  LwDrawing *drawing;
  const LwAim *aim; /* NULL releases */
  gboolean done;
} Input;

static void
handle_input (gpointer data)
{
  Input *input = data;
  Bench *self = input->bench;
  guint64 before = lw_level_hash (lw_document_get_level (self->document));
  gint64 start = g_get_monotonic_time ();

  if (input->level != NULL)
    lw_document_edit_level (self->document, input->level, "Erase", NULL);
  else if (input->aim == NULL)
    lw_drawing_release (input->drawing);
  else if (lw_drawing_get_gesture (input->drawing) == NULL)
    lw_drawing_press (input->drawing, input->aim, 0);
  else
    lw_drawing_move (input->drawing, input->aim, 0);
  /* An edit that overtakes another's figure inherits its wait. */
  if (self->edited == 0 && before != lw_level_hash (lw_document_get_level (self->document)))
    self->edited = start;
  input->done = TRUE;
}

static void
send_input (Input input)
{
  g_source_set_priority (
      g_main_context_find_source_by_id (NULL, g_idle_add_once (handle_input, &input)),
      G_PRIORITY_DEFAULT);
  while (!input.done)
    turn (input.bench);
}

static void
watch_results (Bench *self)
{
  while (self->edited != 0)
    turn (self);
  watch (self, WATCH_TIME);
}

static void
erase_pair (Bench *self, const LwLevel *original, LwRandom *random)
{
  g_autoptr (LwLevel) level = lw_level_copy (original);

  for (int i = 0; i < 2; i++)
    lw_level_remove_piece (level, lw_random_below (random, level->n_pieces));
  send_input ((Input){ .bench = self, .level = level });
  watch_results (self);
}

/* A row of tiles on the layer above a random tile, or on the ground where there is nothing. */
static void
draw_stroke (Bench *self, LwDrawing *drawing, LwRandom *random)
{
  const LwLevel *level = lw_drawing_get_level (drawing);
  const LwGrid *grid = level->kind->grid;
  const LwPiece *start = &level->pieces[lw_random_below (random, level->n_pieces)];
  LwAim aim = lw_aim_at_piece (grid, start->x, start->y);

  for (int i = 0; i < STROKE_TILES * MOTIONS_PER_TILE; i++)
    {
      send_input ((Input){ .bench = self, .drawing = drawing, .aim = &aim });
      watch (self, MOTION_TIME);
      aim.x += (double) grid->span / MOTIONS_PER_TILE;
    }
  send_input ((Input){ .bench = self, .drawing = drawing });
  watch_results (self);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *what, GArray *times, double target)
{
  if (times->len == 0)
    return;
  g_array_sort (times, compare_times);

  double worst = g_array_index (times, double, times->len - 1);
  printf ("%s: median %.1f ms, 99th percentile %.1f ms, worst of %u %.1f ms (%.2f of %.0f ms)\n",
          what, g_array_index (times, double, times->len / 2),
          g_array_index (times, double, times->len * 99 / 100), times->len, worst, worst / target,
          target);
  g_array_set_size (times, 0);
}

static void
report_all (Bench *self, const char *title)
{
  puts (title);
  report ("  From an edit to its figure on screen", self->figures, FIGURE_TARGET_MS);
  report ("  Main thread held", self->holds, HOLD_TARGET_MS);
  report ("    processor time, the editor's own", self->own, HOLD_TARGET_MS);
  report ("    processor time, GTK's layout and rendering", self->rendering, HOLD_TARGET_MS);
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

static LwDrawing *
find_drawing (GtkWidget *widget)
{
  LwDrawing *found = NULL;

  if (LW_IS_GRID_VIEW (widget) && gtk_widget_get_mapped (widget))
    return lw_grid_view_get_drawing (LW_GRID_VIEW (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_drawing (child);
  return found;
}

static void
measure (gpointer application)
{
  LwWindow *window = LW_WINDOW (gtk_application_get_windows (application)->data);
  g_autoptr (GArray) figures = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) holds = g_array_copy (figures), own = g_array_copy (figures),
                     rendering = g_array_copy (figures);
  Bench self = { lw_window_get_document (window), figures, holds, own, rendering, 0, 0 };
  LwRandom random = lw_random_stream (1, 0);

  settle (&self);
  g_array_set_size (holds, 0);
  g_array_set_size (own, 0);

  g_autoptr (LwLevel) original = lw_level_ref (lw_document_get_level (self.document));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  LwDrawing *drawing = find_drawing (GTK_WIDGET (window));

  printf ("%s, %u tiles, drawn by %s\n", lw_level_get_title (original), original->n_pieces,
          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  g_signal_connect (clock, "before-paint", G_CALLBACK (before_paint), &self);
  g_signal_connect (clock, "after-paint", G_CALLBACK (after_paint), &self);
  for (int i = 0; i < N_EDITS; i++)
    erase_pair (&self, original, &random);
  report_all (&self, "Erasing two tiles");
  for (int i = 0; i < N_STROKES; i++)
    draw_stroke (&self, drawing, &random);
  report_all (&self, "Brush strokes");
  g_signal_handlers_disconnect_by_data (clock, &self);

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
