// Every family and technique, with its descriptor. A technique belongs to the family above it;
// beyond that, the order means nothing. Define FAMILY and TECHNIQUE before including it.

FAMILY(FAMILY_SINGLES, singles_family)
TECHNIQUE(FULL_HOUSE, full_house_technique)
TECHNIQUE(HIDDEN_SINGLE, hidden_single_technique)
TECHNIQUE(NAKED_SINGLE, naked_single_technique)

FAMILY(FAMILY_LOCKED, locked_family)
TECHNIQUE(POINTING, pointing_technique)
TECHNIQUE(CLAIMING, claiming_technique)
TECHNIQUE(COMMON_PEER, common_peer_technique)
TECHNIQUE(LEFTOVERS, leftovers_technique)

FAMILY(FAMILY_SUBSET, subset_family)
TECHNIQUE(NAKED_PAIR, naked_pair_technique)
TECHNIQUE(HIDDEN_PAIR, hidden_pair_technique)
TECHNIQUE(NAKED_TRIPLE, naked_triple_technique)
TECHNIQUE(HIDDEN_TRIPLE, hidden_triple_technique)
TECHNIQUE(NAKED_QUAD, naked_quad_technique)
TECHNIQUE(HIDDEN_QUAD, hidden_quad_technique)

FAMILY(FAMILY_FISH, fish_family)
TECHNIQUE(X_WING, x_wing_technique)
TECHNIQUE(SWORDFISH, swordfish_technique)
TECHNIQUE(FINNED_X_WING, finned_x_wing_technique)
TECHNIQUE(SASHIMI_X_WING, sashimi_x_wing_technique)
TECHNIQUE(JELLYFISH, jellyfish_technique)
TECHNIQUE(FINNED_SWORDFISH, finned_swordfish_technique)
TECHNIQUE(SASHIMI_SWORDFISH, sashimi_swordfish_technique)
TECHNIQUE(FINNED_JELLYFISH, finned_jellyfish_technique)
TECHNIQUE(SASHIMI_JELLYFISH, sashimi_jellyfish_technique)
TECHNIQUE(FRANKEN_FISH, franken_fish_technique)
TECHNIQUE(MUTANT_FISH, mutant_fish_technique)

FAMILY(FAMILY_SINGLE_DIGIT, single_digit_family)
TECHNIQUE(SKYSCRAPER, skyscraper_technique)
TECHNIQUE(TWO_STRING_KITE, two_string_kite_technique)
TECHNIQUE(TURBOT_FISH, turbot_fish_technique)
TECHNIQUE(EMPTY_RECTANGLE, empty_rectangle_technique)

FAMILY(FAMILY_WING, wing_family)
TECHNIQUE(XY_WING, xy_wing_technique)
TECHNIQUE(W_WING, w_wing_technique)
TECHNIQUE(XYZ_WING, xyz_wing_technique)
TECHNIQUE(WXYZ_WING, wxyz_wing_technique)

FAMILY(FAMILY_COLORING, coloring_family)
TECHNIQUE(SIMPLE_COLORING, simple_coloring_technique)
TECHNIQUE(MULTI_COLORING, multi_coloring_technique)
TECHNIQUE(MEDUSA_3D, medusa_3d_technique)

FAMILY(FAMILY_UNIQUENESS, uniqueness_family)
TECHNIQUE(UNIQUE_RECTANGLE, unique_rectangle_technique)
TECHNIQUE(BUG, bug_technique)
TECHNIQUE(HIDDEN_RECTANGLE, hidden_rectangle_technique)
TECHNIQUE(AVOIDABLE_RECTANGLE, avoidable_rectangle_technique)
TECHNIQUE(UNIQUE_LOOP, unique_loop_technique)

FAMILY(FAMILY_CHAIN, chain_family)
TECHNIQUE(REMOTE_PAIR, remote_pair_technique)
TECHNIQUE(X_CHAIN, x_chain_technique)
TECHNIQUE(XY_CHAIN, xy_chain_technique)
TECHNIQUE(AIC, aic_technique)

FAMILY(FAMILY_ALS, als_family)
TECHNIQUE(SUE_DE_COQ, sue_de_coq_technique)
TECHNIQUE(ALS_XZ, als_xz_technique)
TECHNIQUE(ALS_XY_WING, als_xy_wing_technique)
TECHNIQUE(ALS_CHAIN, als_chain_technique)
TECHNIQUE(DEATH_BLOSSOM, death_blossom_technique)

FAMILY(FAMILY_EXOTIC, exotic_family)
TECHNIQUE(FIREWORKS, fireworks_technique)
TECHNIQUE(BROKEN_WING, broken_wing_technique)
TECHNIQUE(ODDAGON, oddagon_technique)
TECHNIQUE(TRIDAGON, tridagon_technique)
TECHNIQUE(SK_LOOP, sk_loop_technique)
TECHNIQUE(MSLS, msls_technique)
TECHNIQUE(EXOCET, exocet_technique)

FAMILY(FAMILY_FORCING, forcing_family)
TECHNIQUE(FORCING_CHAIN, forcing_chain_technique)
TECHNIQUE(FORCING_NET, forcing_net_technique)
TECHNIQUE(NESTED_NET, nested_net_technique)

#undef FAMILY
#undef TECHNIQUE
