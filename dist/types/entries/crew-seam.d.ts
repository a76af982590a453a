/** Exported so that the build keeps its members' names. */
export declare const crewSeam: import("../crew/library").Seam;
