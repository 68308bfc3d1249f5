/* lw-table-climb.h: reshapes a table, and plays what comes of it, until it is on target. */
#pragma once

#include "analysis/mahjong/tune/lw-table-frame.h"
#include "analysis/mahjong/tune/lw-table-meter.h"

/* A table on the way. */
typedef struct
{
  LwTableSample sample;
  LwTableCost cost;
} LwTableStand;

#define LW_GREAT_ZEAL 25

/* How a climb goes about it. */
typedef struct
{
  double taste;    /* the weight of a blemish against a change */
  gboolean tidy;   /* no tile may be left alone, or without its twin, that was not */
  double zeal;     /* how many times the usual price it may come to pay for a gain */
  double patience; /* scales its rounds */
  guint n_starts;  /* from the original, at the most */
} LwTableManner;

typedef struct
{
  double low, high; /* the ratios to land between */
  double margin;    /* how far outside them is still on target */
  double effort;    /* scales every count of plays */
  LwTableManner manner;
} LwTableAim;

/* The table that landed, or else the nearest, which the caller then owns. */
LwTableStand lw_table_climb (const LwTableFrame *frame, const LwTableAim *aim, const LwWork *work);
