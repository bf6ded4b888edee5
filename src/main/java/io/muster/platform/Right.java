package io.muster.platform;

/** What staff may do in an organization. {@link StaffRole} says who has which. */
public enum Right {
    /** Check people in and out, and serve the desk. By itself it shows only names. */
    DOOR,
    /** See the plan, its rosters, and who the members are. */
    READ,
    /** Change jobs, rosters, times and pieces; write to people; read the answers that are meant for rosters. */
    PLAN,
    /** See what a shift has earned. */
    WAGES,
    /** Set what a job pays and credits, correct a shift's rates, and approve its pay. */
    PAY_TERMS,
    /** Add, accept, change, block and remove members, and override a rule for one. */
    MEMBERS,
    /** Pay runs, adjustments, payout details, bills and clients' prices. */
    MONEY,
    /** Roles, teams, rules, questions and all their answers, ways into members' accounts, and syncing. */
    ORGANIZE,
    /** The system's pages. No role has it, so only administrators do. */
    ADMINISTER
}
