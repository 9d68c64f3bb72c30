// What the snippets in the docs take for granted.
#pragma once

#include <foothold/foothold.hpp>

extern foothold::Config config;
extern foothold::Controller2D controller;
extern foothold::Motor motor;
extern foothold::MoveResult result;
extern foothold::SensorTracker tracker;
extern foothold::TouchTracker touchTracker;
extern foothold::Body body, lift;
extern b2Vec2 velocity, wanted, position, planetCentre, anchor;
extern float dt, frameSeconds, cameraLag, shadowDistance, stickX, stickY, ropeLength;
extern bool jumpPressed, jumpHeld, downPressed, bugKeyPressed, grabHeld;

bool isCloud(foothold::Shape shape);
bool isGate(foothold::Shape shape);
bool isIce(foothold::Shape shape);
bool isLadder(foothold::Shape sensor);
bool isBelt(foothold::Shape shape);
void collectLater(foothold::Shape sensor);
void switchOff(foothold::Shape sensor);
void hurt(foothold::Shape pusher, foothold::Shape obstacle);
void drawLine(b2Vec2 from, b2Vec2 to);
void playThud(float speed);
void report(const std::string& message);
extern foothold::MotorInput input;
bool isEnemy(foothold::Shape shape);
void destroyLater(foothold::Shape shape);
