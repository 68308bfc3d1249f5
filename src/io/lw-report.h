/* lw-report.h: figures as a table for people, or as CSV or JSON for programs. */
#pragma once

#include "analysis/lw-rating.h"
#include "rules/lw-pack.h"

typedef enum
{
  LW_REPORT_TABLE,
  LW_REPORT_CSV,
  LW_REPORT_JSON,
} LwReportStyle;

/* `records` holds an a{sv} GVariant for each line, with values as in LwAnalyser.describe_rating. */
char *lw_report_format (const GPtrArray *records, LwReportStyle style);

/* The records of `levelwright-cli rate`. `ratings` has an LwRating, or NULL, for each level. */
GPtrArray *lw_report_ratings (const LwPack *pack, const GPtrArray *ratings);
