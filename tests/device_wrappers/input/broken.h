// Only a build with -DBROKEN reads this.
constant int wrong = undeclared_name;
