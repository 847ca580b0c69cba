// The descriptors and lesson notes of Forcing Chains and Nets.
#include "technique/forcing/parts.h"

const Family forcing_family = {
    .name = {"forcing", N_("Forcing Chains and Nets"), "フォーシング"},
    .place = 110,
    .is_last_resort = true,
    .find = find_forcing_steps,
    .tell = tell_net,
    .smallest_grid = 5,
    .rule = N_("Suppose a candidate is true. If what follows breaks a rule, it is false."),
    .idea =
        {N_("When no pattern is left, suppose something and see where it leads. This is not "
            "guessing: nothing is kept because it seems to work. Only a supposition that ends in a "
            "broken rule tells you anything, and it tells you for certain."),
         N_("Only the very hardest puzzles need this. Work on a copy of the grid, or in another "
            "colour, because all that follows from the supposition must be rubbed out again.")},
    .sample = FORCING_CHAIN,
    .how_to_look =
        N_("Choose a candidate that would settle a lot: one in a cell with two candidates, or on "
           "several strong links. Suppose it true, and write down each single that follows. If a "
           "cell or a house runs out of options, remove the candidate. If the trail just stops, "
           "you have learnt nothing: try another."),
};

const Technique forcing_chain_technique = {
    .name = {"forcing-chain", N_("Forcing Chain"),
             "nishio,cell-forcing-chain,region-forcing-chain"},
    .ease = {7, 230},
    .rating = 75,
    .top_rating = 90,
    .rule =
        N_("Suppose a candidate is true, and follow what it forces, link by link. If that leaves a "
           "cell with no digit, or a digit with no place in a house, the candidate is false."),
    .idea = N_(
        "An ordinary chain has two ends. Here several trails may leave the same supposition, and "
        "between them take away every choice of one cell, or every place of a digit in one house."),
    .why = N_("Each link is certain, given the supposition. So if the supposition were true, all "
              "that follows would be true too, the broken rule included. A solution breaks no "
              "rule, so the supposition is false."),
    .how_to_look =
        {N_("Choose a candidate that sees many cells with two candidates, or the ends of many "
            "strong links. Follow each trail from it separately, and note what it rules out."),
         N_("Watch for a cell, or a digit in a house, that is losing its choices to different "
            "trails.")},
    .trap = N_("A supposition that leads to no contradiction is not thereby true. It has told you "
               "nothing: rub it out and try another."),
};

const Technique forcing_net_technique = {
    .name = {"forcing-net", N_("Forcing Net"), "dynamic-forcing-chain"},
    .ease = {7, 240},
    .rating = 85,
    .top_rating = 99,
    .rule = N_("Suppose a candidate is true, and follow the singles, Locked Candidates and pairs "
               "that result, each building on all before it. If that leaves a cell with no digit, "
               "or a digit with no place in a house, the candidate is false."),
    .idea = N_(
        "In a chain, each link rests on the one before. In a net, it may rest on several: a cell "
        "with three candidates is forced once two earlier results have each taken one away."),
    .why =
        N_("You are solving with singles, Locked Candidates and pairs, in a grid where the "
           "supposition is taken for granted. They never go wrong in a grid that has a solution. "
           "So if they reach a broken rule, that grid has none, and the supposition is false."),
    .how_to_look =
        {N_("Choose a candidate in a cell that has only two, so that ruling it out will settle the "
            "cell. On a copy of the grid, write it in, and go on with singles, numbering them."),
         N_("When a rule breaks, work backwards. For each option that the cell or the house lost, "
            "keep only the trail that took it. Those branches, (a), (b) and so on, are your "
            "proof.")},
    .trap = N_("A contradiction disproves only the supposition. The digits that you wrote on the "
               "way may be right or wrong, so keep none of them."),
};

const Technique nested_net_technique = {
    .name = {"nested-net", N_("Nested Net"), "nested-forcing-chain,nested-forcing-net"},
    .ease = {7, 250},
    .rating = 95,
    .top_rating = 130,
    .rule = N_("Suppose a candidate is true and follow what it forces. Where that runs out, rule "
               "out further candidates by a short chain, or a longer supposition within the "
               "supposition. If a contradiction follows, the first candidate is false."),
    .idea = N_("In the hardest puzzles known, a supposition soon runs out of singles without "
               "breaking any rule. To go on, you make a second supposition inside the first."),
    .why = N_("An inner supposition that breaks a rule is false as long as the outer one holds. "
              "That removes a candidate inside the outer net, which can then go on. When the outer "
              "net breaks a rule too, its own supposition is false for good."),
    .how_to_look =
        {N_("Begin as for a forcing net. When singles, Locked Candidates and pairs run out, take a "
            "fresh copy, and try a candidate in a cell that now has only two. If that breaks a "
            "rule, go back to the first copy, remove it there, and carry on."),
         N_("Write the argument as an indented list, so that you always know which suppositions "
            "are in force.")},
    .trap = N_("What an inner supposition proves holds only inside the outer one. Never carry it "
               "back to the real grid."),
};
