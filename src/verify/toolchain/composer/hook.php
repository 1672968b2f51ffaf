<?php
// Runs first in each PHP process of a test command. It starts each runner's hook, and notes the probes that are passed.

if (getenv('GATEWRIGHT_PROBES')) {
    // A stack is dear, so a function that is called very often is put down to no test.
    function gatewright_enter($number)
    {
        static $calls = [], $noted = [];
        $calls[$number] = ($calls[$number] ?? 0) + 1;
        if ($calls[$number] > 10000) {
            return;
        }
        $test = "\t";
        $frames = $calls[$number] < 10000 ? debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS | DEBUG_BACKTRACE_PROVIDE_OBJECT) : [];
        foreach ($frames as $frame) {
            $object = $frame['object'] ?? null;
            if ($frame['function'] === 'runTest' && $object instanceof PHPUnit\Framework\TestCase) {
                $name = method_exists($object, 'nameWithDataSet') ? $object->name() : $object->getName(false);
                $test = (new ReflectionClass($object))->getFileName() . "\t$name";
            }
        }
        if (!isset($noted["$number\t$test"])) {
            $noted["$number\t$test"] = file_put_contents(getenv('GATEWRIGHT_PROBES'), "$number\t$test\n", FILE_APPEND);
        }
    }
}

if (getenv('GATEWRIGHT_HOOKED') && !getenv('GATEWRIGHT_INSIDE')) {
    require __DIR__ . '/phpunit.php';
}
