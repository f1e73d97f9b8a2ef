/* A row for each chosen hand of a deck, or for each of their solutions or targets. */
#ifndef PIPELINE_EXPORT_H
#define PIPELINE_EXPORT_H

#include "game/selection.h"
#include "game/split.h"
#include "pipeline/pipeline.h"

/* These name the tables of an SQLite file too. */
typedef enum { VIEW_HANDS, VIEW_SOLUTIONS, VIEW_REACH, VIEW_COUNT } View;
extern const char *const VIEW_NAMES[VIEW_COUNT + 1];

/* Starts as all zeros but for the first two, and the criteria's rules. */
typedef struct {
    View view;
    bool is_lookup;      /* it has only the first solution of each hand, as a C header does */
    Selection selection; /* the door takes the first of its two steps */
    Ranges targets;      /* each gets a choice of its own from that */
    Solvability wanted;
    Split split;
    Span range;
    ColumnSet asked;
} Export;

/* Reads the settings of `hand24 export`, and refuses those that do not suit the view. */
Status export_read(Settings settings, Export *export, Error *error);

PickedColumns export_columns(const Export *export);

/* A sample that falls short is noted, and counted in the tally. */
Status export_write(const Export *export, Outlet *outlet, Error *error);

/* For store/replacing.h: whether this is a table that an export of the same view wrote. */
bool is_earlier_export(const void *export, const char *name, const char *sql);

#endif
