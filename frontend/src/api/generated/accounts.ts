// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
export interface Me {
  user: Person | null;
}
export interface Person {
  id: string;
  name: string;
  role: "visitor" | "guest" | "student" | "teacher" | "admin";
}
