export * from "gatewright/temporal/workflows";
