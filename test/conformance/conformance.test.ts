// One file for Jest, since all scenarios share one cluster and one backend.
import './applicationSets';
import './fixes';
import './releases';
import './rounds';
import './verdicts';
