// Every finder. table.c says which techniques each one serves.
#ifndef NUMPRE_TECHNIQUE_FINDERS_H
#define NUMPRE_TECHNIQUE_FINDERS_H

#include "technique/search.h"

Finder find_full_houses;
Finder find_hidden_singles;
Finder find_naked_singles;
Finder find_locked_candidates;
Finder find_subsets;
Finder find_basic_fish;
Finder find_finned_fish;
Finder find_complex_fish;
Finder find_single_digit_patterns;
Finder find_simple_coloring;
Finder find_multi_coloring;
Finder find_medusas;
Finder find_remote_pairs;
Finder find_chains;
Finder find_forcing_steps;
Finder find_wings;
Finder find_w_wings;
Finder find_wxyz_wings;
Finder find_rectangles;
Finder find_bugs;
Finder find_sue_de_coq;
Finder find_als_xz;
Finder find_death_blossoms;

#endif
